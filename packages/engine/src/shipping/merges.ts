import {
  changedFiles,
  commitsBeyond,
  entriesAt,
  fileChanges,
  mergeBase,
  mergeCommits,
  type Git,
  type LineCommit,
} from "@pawl/git";

// What the merges on a run branch mean for shipping.

/** The files of commits that the run was cut from or has merged, and that `shared` lacks. */
export async function foreignFiles(
  git: Git,
  given: readonly string[],
  line: readonly LineCommit[],
  shared: string,
): Promise<Set<string>> {
  const taken = [...new Set([...given, ...line.flatMap(({ parents }) => parents.slice(1))])];
  const beyond = await commitsBeyond(git, taken, shared);
  const files: string[][] = [];
  for (const commit of taken.filter((each) => beyond.has(each))) {
    const common = await mergeBase(git, commit, shared);
    if (common !== null) files.push(await changedFiles(git, common, commit));
  }
  return new Set(files.flat());
}

/** The later names that merges have given to those of the files which `shared` does not have. */
export async function laterNames(
  git: Git,
  files: readonly string[],
  line: readonly LineCommit[],
  shared: string,
): Promise<Map<string, string[]>> {
  const merges = line.filter(({ parents }) => parents.length > 1);
  if (merges.length === 0 || files.length === 0) return new Map();
  const there = await entriesAt(git, shared, files);
  const names = new Map(files.flatMap((file) => (there.has(file) ? [] : [[file, [file]]])));
  for (const { commit } of names.size > 0 ? merges : []) {
    const moves = new Map(
      (await fileChanges(git, `${commit}^`, commit)).map((c) => [c.from, c.to]),
    );
    for (const known of names.values()) {
      const next = moves.get(known.at(-1) ?? "");
      if (next && !known.includes(next)) known.push(next);
    }
  }
  return names;
}

/** The files that an agent or a person has edited in a merge, beyond what git does. Of any other commit, all. */
export async function editedIn(git: Git, { commit, parents }: LineCommit): Promise<string[]> {
  const [ours = "", theirs] = parents;
  const before = theirs === undefined ? ours : (await mergeCommits(git, ours, theirs)).tree;
  return changedFiles(git, before, commit);
}
