# Acts on the task's id and on its notes, never on the attempt's number, which interruptions raise.
. "$SCRATCH/witness.sh"

call=$PAWL_TASK_ID/$PAWL_ATTEMPT
if grep -Eq 'Attempt [0-9]+ failed' "$PAWL_PROMPT_FILE"; then round=second; else round=first; fi
testify calls "$call $round $ENGINE_NUMBER"

expect_clean_start
tips=$(git rev-parse HEAD pawl/prd) && set -- $tips && [ "$1" != "$2" ] && complain "not at the tip"

# The substitution returns once the child is in a session of its own.
: "$(STRAY_OF=$SCRATCH setsid sh -c 'exec sleep 600 > /dev/null' < /dev/null 2> /dev/null &)"
: > agent.junk
echo "$call" > "work/$PAWL_TASK_ID-$PAWL_ATTEMPT.begun"
testify begun "$call"
echo working
midway

git add work && git commit -qm "The agent's own commit"
echo "$call" > "work/$PAWL_TASK_ID-$PAWL_ATTEMPT.done"
case $PAWL_TASK_ID/$round in
  careless*/first) : > broken ;;
  stuck*) echo '<promise>BLOCKED: no key</promise>' ;;
esac
