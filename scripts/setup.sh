#!/bin/sh
# Installs the workspace's dependencies with pnpm, in a way that a stray `npm install` cannot break.
set -e
# npm has been here. It takes packages out of pnpm's tree, and pnpm does not notice.
if [ -e node_modules/.package-lock.json ]; then rm -rf node_modules; fi
if [ ! -d node_modules ]; then echo "Installing what Pawl is built with, which takes a minute." >&2; fi
# With no lockfile npm starts from the tree that it finds, and crashes on pnpm's links. Git ignores this one.
if [ ! -e package-lock.json ]; then echo '{"lockfileVersion":3,"packages":{"":{}}}' > package-lock.json; fi
exec sh scripts/pnpm.sh install --frozen-lockfile --prod=false --loglevel=warn >&2
