. "$SCRATCH/witness.sh"

mkdir -p deps
: > deps/first
midway
: > deps/last
