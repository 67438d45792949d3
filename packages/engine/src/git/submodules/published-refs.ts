import type { Git } from "../git.ts";

export interface PublishedRef {
  name: string;
  id: string;
  /** The ref that a symbolic one names; empty for any other. */
  target: string;
}

/** A clone's tags and its view of `origin`. Builds ask `git describe`, and `git submodule update --remote` follows origin/HEAD. */
export async function publishedRefs(git: Git): Promise<PublishedRef[]> {
  const format = "--format=%(objectname) %(refname) %(symref)";
  const listing = await git.text(["for-each-ref", format, "refs/tags", "refs/remotes/origin"]);
  return listing
    .split("\n")
    .filter(Boolean)
    .map((line) => {
      const [id = "", name = "", target = ""] = line.split(" ");
      return { name, id, target };
    });
}
