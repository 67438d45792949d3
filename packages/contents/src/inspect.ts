import {
  blobSize,
  compareTrees,
  entriesAt,
  fileChanges,
  readObject,
  type Difference,
  type Git,
} from "@pawl/git";
import type { Secret } from "@pawl/process";
import { findToolFolders } from "./folders.ts";
import { findLeaks } from "./leaks.ts";
import { newEscapes, type Links } from "./links.ts";
import type { Unfit } from "./unfit.ts";

export interface Inspection {
  /** The commits or trees before and after the change. */
  from: string;
  to: string;
  /** An earlier commit, whose secrets are no news either. */
  base: string;
  secrets: readonly Secret[];
  maxFileBytes: number;
}

const mostLinted = 1000;
const linkMode = "120000";

/** What a change adds that should not be committed. `unfit.ts` judges it. */
export async function inspectChange(git: Git, inspection: Inspection): Promise<Unfit[]> {
  const { from, to, base, secrets } = inspection;
  const { files } = await compareTrees(git, from, to);
  const folders = await findToolFolders(git, inspection, files);
  const large = await findLarge(git, inspection, files);
  // Those are refused anyway, and can be vast.
  const lints = (file: string): boolean =>
    files.length <= mostLinted || !folders.some((folder) => file.startsWith(`${folder.file}/`));
  return [
    ...(await findLeaks(git, files, { secrets, lints, bases: [from, base] })),
    ...(await findEscapes(git, inspection, files)),
    ...large,
    ...folders,
  ];
}

async function findLarge(
  git: Git,
  { from, to, maxFileBytes: limit }: Inspection,
  files: readonly Difference[],
): Promise<Unfit[]> {
  const large: { file: string; id: string; bytes: number }[] = [];
  for (const { path: file, after } of files) {
    const bytes = after && after.mode !== "160000" ? await blobSize(git, after.id) : 0;
    if (after && bytes > limit) large.push({ file, id: after.id, bytes });
  }
  if (large.length === 0) return [];

  const old = await entriesAt(git, from);
  const oldBlobs = new Set([...old.values()].map(({ id }) => id));
  const changes = await fileChanges(git, from, to);
  const found: Unfit[] = [];
  for (const { file, id, bytes } of large) {
    const earlier = old.get(changes.find((change) => change.to === file)?.from ?? "");
    const wasLarge = oldBlobs.has(id) || (earlier && (await blobSize(git, earlier.id)) > limit);
    if (!wasLarge) found.push({ kind: "large", file, bytes, limit });
  }
  return found;
}

async function findEscapes(
  git: Git,
  { from, to }: Inspection,
  files: readonly Difference[],
): Promise<Unfit[]> {
  if (!files.some(({ before, after }) => [before?.mode, after?.mode].includes(linkMode))) return [];
  const links = await linksAt(git, to);
  return newEscapes(await linksAt(git, from), links).map((file) => ({
    kind: "link",
    file,
    target: links.get(file) ?? "",
  }));
}

async function linksAt(git: Git, tree: string): Promise<Links> {
  const links = new Map<string, string>();
  for (const [file, { mode, id }] of await entriesAt(git, tree))
    if (mode === linkMode) links.set(file, String(await readObject(git, id)));
  return links;
}
