import { withoutCredentials, withoutLeaks, type Leak } from "@pawl/contents";
import { attributeAt, filePatchesOf, readFileAt, type FilePatch, type Git } from "@pawl/git";
import { matcherOf } from "../globs.ts";
import type { Candidate, Work } from "../machines/task-events.ts";
import { isMarkedGenerated, type ShownFile } from "../prompt/diff.ts";
import type { AttemptParts } from "./parts.ts";

type Parts = Pick<AttemptParts, "git" | "secrets">;

export const lockfiles =
  "*.lock *.lockb *.lockfile *.lock.hcl *.lock.json package-lock.json pnpm-lock.yaml conda-lock.yml conda-lock.yaml npm-shrinkwrap.json go.sum go.work.sum Package.resolved pylock.toml"
    .split(" ")
    .map((name) => `**/${name}`);
const isLockfile = matcherOf(lockfiles);
const builtFile = /\.min\.(?:[cm]?js|css)$|\.(?:[cm]?js|css|d\.ts)\.map$|(?:^|\/)\.pnp\.[\w.]+$/;
/** Patches are searched for secrets, and for a worker they are stored. */
const largestPatch = 2 ** 20;
const mostBytes = 4 * 2 ** 20;

/** A change as a second agent is shown it. A prompt for a worker is stored, so it may hold no secret. */
export async function filesToShow(parts: Parts, work: Work): Promise<ShownFile[]> {
  return withoutCredentials(await readShownFiles(parts.git, work), parts.secrets());
}

export async function readShownFiles(
  git: Git,
  { change, leaks = [] }: Pick<Work, "change" | "leaks">,
): Promise<ShownFile[]> {
  if (change === null) return [];
  const unshown = (summary: string): ShownFile[] =>
    change.files.map((path) => ({ path, summary, patch: null }));
  // A file's name holds a secret, which git would show and only the machine that made the change can mask.
  if (leaks.some(({ file }) => file.includes("[masked]"))) return unshown(mayLeak);
  const files = await filePatchesOf(git, change.commit);
  if (files.length === 0) return unshown("git no longer has its patch");

  // The parent's attributes decide, so that a change cannot hide its code by calling it generated.
  const parent = `${change.commit}^`;
  const paths = files.map(({ path }) => path);
  const marks = await attributeAt(git, parent, "linguist-generated", paths);
  const isGenerated = async ({ path, status }: FilePatch): Promise<boolean> => {
    const mark = marks.get(path);
    if (mark !== undefined) return mark === "set" || mark === "true";
    if (builtFile.test(path)) return true;
    const before = status === "changed" ? await readFileAt(git, parent, path) : null;
    return isMarkedGenerated(before?.toString("utf8", 0, 1000) ?? "");
  };

  const shown: ShownFile[] = [];
  let left = mostBytes;
  // Smallest first, so that a few large files cannot use up the room of all others.
  for (const file of files.toSorted((a, b) => a.patch.length - b.patch.length)) {
    const { path, patch } = file;
    let reason: string | null = null;
    if (isLockfile(path)) reason = "a lockfile, not shown";
    else if (await isGenerated(file)) reason = "generated, not shown";
    else if (patch.length > Math.min(left, largestPatch)) reason = "too large to show";
    else if (holdsLeak(patch.toString(), leaks)) reason = mayLeak;
    else left -= patch.length;
    const summary = [describeFile(file), reason].filter(Boolean).join("; ");
    shown.push({ path, summary, patch: reason === null ? patch.toString() : null });
  }
  return shown.sort((a, b) => (a.path < b.path ? -1 : 1));
}

const mayLeak = "left out, since it may hold a secret";

function holdsLeak(patch: string, leaks: readonly Leak[]): boolean {
  return withoutLeaks(patch, leaks) !== patch;
}

function describeFile({ status, from, lines }: FilePatch): string {
  const what = from === null ? status : `${status} from ${JSON.stringify(from)}`;
  return `${what}, ${lines ? `+${lines.added} -${lines.removed}` : "binary"}`;
}

/** The candidate's progress log has the author's account of the change, which a critic is not to see. */
export function commitToShow({ change }: Work, { parents }: Candidate): string {
  return change?.commit ?? parents[0];
}
