import type { Git } from "./git.ts";

export interface FilePatch {
  path: string;
  status: "added" | "changed" | "deleted" | "renamed";
  /** Its name before a rename. */
  from: string | null;
  /** Null for a binary file. */
  lines: { added: number; removed: number } | null;
  patch: Buffer;
}

const statuses: Record<string, FilePatch["status"]> = { A: "added", D: "deleted", R: "renamed" };

/** The commit's patch for each file. Empty if git has garbage-collected the commit. */
export async function filePatchesOf(git: Git, commit: string): Promise<FilePatch[]> {
  const diff = async (...format: string[]): Promise<Buffer> => {
    const args = ["diff-tree", "-r", "-M", "--no-commit-id", ...format, commit];
    return (await git.run(args, { accept: [128] })).stdout;
  };
  const names = (await diff("--name-status", "-z")).toString();
  const counts = (await diff("--numstat", "-z")).toString();
  const patches = splitPatch(await diff("-p"));
  const lines = [...counts.matchAll(/(\d+|-)\t(\d+|-)\t(?:\0[^\0]+\0)?[^\0]+\0/g)];
  return [...names.matchAll(/(?:(R)\d*\0([^\0]+)|([A-Z]))\0([^\0]+)\0/g)].map(
    ([, renamed, from = null, letter, path = ""], index) => {
      const [, added = "-", removed] = lines[index] ?? [];
      return {
        path,
        status: statuses[renamed ?? letter ?? ""] ?? "changed",
        from,
        lines: added === "-" ? null : { added: Number(added), removed: Number(removed) },
        patch: patches[index] ?? Buffer.alloc(0),
      };
    },
  );
}

/** A file that becomes a link has two patches with one header, which stay together. */
function splitPatch(patch: Buffer): Buffer[] {
  const starts: number[] = [];
  let last = "";
  for (let at = 0; at < patch.length;) {
    const header = patch.toString("latin1", at, patch.indexOf("\n", at));
    if (header !== last) starts.push(at);
    last = header;
    at = patch.indexOf("\ndiff --git ", at) + 1 || patch.length;
  }
  return starts.map((start, index) => patch.subarray(start, starts[index + 1]));
}
