# Gives up on a `beyond` task, leaves a `half` one red, and does any other.
. "$SCRATCH/witness.sh"

call=$PAWL_TASK_ID/$PAWL_ATTEMPT
# It has no notes, and is owed again only after a conflict, which means on another commit.
testify calls "$call $(git rev-parse HEAD) $ENGINE_NUMBER codemod"
expect_clean_start
case $PAWL_TASK_ID in beyond*) midway; exit 3 ;; esac

begin_work
echo "$call" > "work/$PAWL_TASK_ID-$PAWL_ATTEMPT.done"
case $PAWL_TASK_ID in
  half*) : > broken ;;
  clashing*) echo "$PAWL_TASK_ID" >> work/list ;;
esac
