. "$SCRATCH/witness.sh"

expect_clean_start
: > rung.junk
echo checking
midway
sh check.sh && tree=$(git rev-parse 'HEAD^{tree}') && testify green-trees "$tree"
