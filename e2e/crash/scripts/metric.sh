. "$SCRATCH/witness.sh"

midway
tree=$(git rev-parse 'HEAD^{tree}') && testify measured-trees "$tree" && cat score
