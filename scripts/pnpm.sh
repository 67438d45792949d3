#!/bin/sh
# Runs the pinned pnpm, so that a machine needs only Node and npm.
export TURBO_TELEMETRY_DISABLED=1 TURBO_NO_UPDATE_NOTIFIER=1
# Part of every task's hash, so that a result is not reused under another Node, git or platform.
TOOLCHAIN="$(uname -sm) $(node --version) $(git --version 2>/dev/null)"
export TOOLCHAIN
# The type checker and the linter are Go programs, which take a fifth less time with more memory.
export GOGC=400
exec npx --yes --prefer-offline pnpm@10.34.9 "$@"
