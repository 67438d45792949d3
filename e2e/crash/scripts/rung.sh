. "$SCRATCH/witness.sh"

expect_clean_start
: > rung.junk
echo checking
midway
# The leader's verdict waits until there is a candidate behind it to restack.
if [ -n "$LEADER" ] && [ -e broken ]; then
  if [ "$PAWL_TASK_ID" = "$LEADER" ]; then
    testify leader-on-ladder
    await behind-leader
  else
    testify behind-leader
  fi
fi
sh check.sh && tree=$(git rev-parse 'HEAD^{tree}') && testify green-trees "$tree"
