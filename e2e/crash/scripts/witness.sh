# What the scenario's scripts share. They testify in $SCRATCH, where no recovery can tidy up.

testify() { file=$1; shift; echo "$*" >> "$SCRATCH/$file"; }
complain() { testify complaints "$PAWL_TASK_ID/$PAWL_ATTEMPT, $0: $*"; }
await() { while [ -d "$SCRATCH" ] && [ ! -e "$SCRATCH/$1" ]; do sleep 0.05; done; }

# Where no other attempt may have a process: the whole project, or in parallel this worktree.
if [ "$PARALLEL" = 1 ]; then territory=$SCRATCH; else territory=$PWD; fi

# Where the sweep kills the engine. The script then hangs, so that someone has to end it.
# In the soak it lingers there, so that a fair share of the random kills find it at work.
midway() {
  [ -z "$LINGER" ] || sleep "$LINGER"
  [ -z "$SIGNAL_MIDWAY" ] || { kill -s USR2 "$SIGNAL_MIDWAY"; exec sleep 600; }
}

expect_clean_start() {
  extra=$(git status --porcelain --ignored 2>&1 | grep -vx '!! deps/')
  [ -z "$extra" ] || complain "the worktree is not clean: $extra"
  [ -e deps/first ] && [ -e deps/last ] || complain "setup has not finished"
  expect_no_strays
}

expect_no_strays() {
  strays=$(grep -lszxF "STRAY_OF=$territory" /proc/[0-9]*/environ)
  [ -z "$strays" ] || complain "an earlier attempt's process is alive: $strays"
}

# The worktree holds the files of one whole call of the codemod.
expect_seed() {
  set -- work/"$PAWL_TASK_ID"-*
  [ $# = 2 ] && [ -e broken ] && [ -e "${1%.begun}.done" ] || complain "not the codemod's files: $*"
  expect_no_strays
}

# Leaves a process, an ignored file and half of the work behind, for a kill to find.
begin_work() {
  # The substitution returns once the child is in a session of its own.
  : "$(STRAY_OF=$territory setsid sh -c 'exec sleep 600 > /dev/null' < /dev/null 2> /dev/null &)"
  : > agent.junk
  echo "$call" > "work/$PAWL_TASK_ID-$PAWL_ATTEMPT.begun"
  testify begun "$call"
  echo working
  midway
}
