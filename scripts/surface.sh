#!/bin/sh
# Rewrites what is generated from the code: the references, the schemas' types and the snapshots.
set -e
update() { sh scripts/pnpm.sh --filter "$1" exec vitest run "$2" --update; }

npm run -s build
update @pawl/host config-schema
update @pawl/e2e surface
# The library's types are built from those that were just written.
npm run -s build
update @pawl/e2e surface
