#!/bin/sh
# The remote's hook. It refuses nothing, and complains of each commit that no ladder has passed yet.
. "$SCRATCH/witness.sh"

midway
while read -r _ new _; do
  testify pushed "$new"
  git log --first-parent --format='%H %T' "$new" --not --branches | while read -r commit tree; do
    grep -qxF "$tree" "$SCRATCH/green-trees" ||
      [ "$(git diff-tree -r --name-only "$commit^" "$commit")" = agent-progress.txt ] ||
      complain "$commit was pushed unverified"
  done
done
