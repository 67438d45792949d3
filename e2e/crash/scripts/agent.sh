# Acts on the task's id and on its notes, never on the attempt's number, which interruptions raise.
. "$SCRATCH/witness.sh"

call=$PAWL_TASK_ID/$PAWL_ATTEMPT
round=$(grep -Ec 'Attempt [0-9]+ failed' "$PAWL_PROMPT_FILE")
testify calls "$call $COMMAND_NUMBER.$round $ENGINE_NUMBER agent"

# Unless it carries on from the work of a codemod that only got half-way.
case $PAWL_TASK_ID in
  half*) expect_seed ;;
  *) expect_clean_start ;;
esac
# Until a task has brought the untracked plan to the branch, a commit that adds only that is on top.
start=HEAD
[ "$(git diff --name-status HEAD^ HEAD 2> /dev/null)" != "$(printf 'A\tprd.json')" ] || start=HEAD^
# A seed, or a merge or a revert that is to be mended, is a commit too.
case $PAWL_TASK_ID in half* | sync-* | undo-*) start=$start^ ;; esac
if [ "$PARALLEL" = 1 ]; then
  tips=$(git rev-parse $start "$BRANCH") && set -- $tips && [ "$1" != "$2" ] && complain "not at the tip"
else
  # Others may have landed since it started, but it never starts on a candidate.
  unlanded=$(git rev-list "$BRANCH..$start") && [ -n "$unlanded" ] && complain "not on the branch: $(git show --stat $unlanded)"
fi

[ -e score ] && read -r score < score
[ "$score" != 0 ] || { midway; echo '<promise>COMPLETE</promise>'; exit; }

begin_work
[ -z "$LEADER" ] || [ "$PAWL_TASK_ID" = "$LEADER" ] || await leader-on-ladder

git add work && git commit -qm "The agent's own commit"
echo "$call" > "work/$PAWL_TASK_ID-$PAWL_ATTEMPT.done"
case $PAWL_TASK_ID/$round in
  careless*/0) : > broken ;;
  clashing*) echo "$PAWL_TASK_ID" >> work/list ;;
  stuck*) echo '<promise>BLOCKED: no key</promise>' ;;
  half*) rm broken ;;
  # The first try at one step gains most but is red, and at another it is green but no gain.
  goal-2/0) echo 0 > score; : > broken ;;
  goal-4/0) echo $((score + 1)) > score ;;
  goal-*) echo $((score - 1)) > score ;;
  sync-*) rm -f broken; grep -v '^[<=>]' work/list | sort -o work/list ;;
  undo-*)
    undone=$(sed -n 's/.*The user has taken \([a-z0-9]*\) back.*/\1/p' "$PAWL_PROMPT_FILE")
    git show "$BRANCH:work/list" | grep -vxF "$undone" > work/list
    ;;
esac
