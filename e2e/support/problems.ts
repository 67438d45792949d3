/**
 * A ladder that fails for each `error:NAME` line of a tracked `.src` or `.ts` file, in tsc's words.
 * A file called `crash` makes it die half-way.
 */
export const types = `git grep -n '^error:' -- '*.src' '*.ts' | sed -E 's/^([^:]+):([0-9]+):error:(.*)/\\1(\\2,1): error TS1: \\3/' | grep . ; status=$?; test ! -e crash || kill -9 $$; test $status != 0`;

export const errors = (...names: string[]) => names.map((name) => `error:${name}\n`).join("");
