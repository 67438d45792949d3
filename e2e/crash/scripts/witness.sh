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
  strays=$(grep -lszxF "STRAY_OF=$territory" /proc/[0-9]*/environ)
  [ -z "$strays" ] || complain "an earlier attempt's process is alive: $strays"
}
