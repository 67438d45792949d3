import path from "node:path";
import { withoutCredentials } from "@pawl/contents";
import type { Git } from "@pawl/git";
import type { Task } from "../machines/task.ts";
import type { AttemptParts } from "./parts.ts";
import { lockfiles } from "./patch.ts";
import { isFannedOut, similarTasks } from "./similar.ts";

type Parts = Pick<AttemptParts, "git" | "bookkeeping" | "secrets">;

export interface Example {
  id: string;
  title: string;
  diff: string;
}

const mostExamples = 2;
/** Each costs one call of git. */
const mostTried = 4;
const longestDiff = 2500;
/** Secrets are masked before the cut, so that it leaves no half of one. Less than this is searched. */
const longestSearched = 20_000;

/**
 * One or two short diffs that have landed for files like the task's, if `pawl plan --each` wrote it.
 * A diff is cut only if none fits whole.
 */
export async function examplesFor(
  parts: Parts,
  tasks: readonly Task[],
  task: Task,
): Promise<Example[]> {
  if (!isFannedOut(task.spec)) return [];
  const whole: Example[] = [];
  let tooLong: Example | undefined;
  for (const model of similarTasks(tasks, task, mostTried)) {
    const diff = await diffOf(parts.git, model, parts.bookkeeping.paths);
    if (diff === "") continue;
    const example = { id: model.id, title: model.spec.title, diff: diff.slice(0, longestSearched) };
    if (diff.length > longestDiff) tooLong ??= example;
    else if (whole.push(example) === mostExamples) break;
  }
  const chosen = whole.length === 0 && tooLong ? [tooLong] : whole;
  if (chosen.length === 0) return [];
  const masked = await withoutCredentials(chosen, parts.secrets());
  return masked.map((example) => ({ ...example, diff: cut(example.diff) }));
}

/** Empty if the commit changes nothing to show, or git no longer has it. */
async function diffOf(git: Git, task: Task, bookkeeping: readonly string[]): Promise<string> {
  const unwanted = [
    ...bookkeeping.map((file) => `:(top,literal,exclude)${file}`),
    ...lockfiles.map((glob) => `:(top,glob,exclude)${glob}`),
  ];
  // A short file that is converted keeps less than the usual half of its lines.
  const options = ["-r", "-p", "-U2", "-M20%", "--no-commit-id"];
  const args = ["diff-tree", ...options, task.snapshot.context.commit ?? "", "--", ...unwanted];
  const { stdout } = await git.run(["-c", "core.quotePath=false", ...args], { accept: [128] });
  const patches = stdout
    .toString()
    .replace(/^(?:index|similarity index) .*\n/gm, "")
    .split(/^(?=diff --git )/m);

  // The task's own files come first, since a cut takes from the end.
  const stems = (task.spec.files ?? []).map((file) => path.posix.parse(file).name);
  const rankOf = (patch: string): number => {
    const [header = "", mode = ""] = patch.split("\n", 2);
    if (mode.startsWith("deleted")) return 2;
    return stems.some((stem) => header.includes(`/${stem}.`)) ? 0 : 1;
  };
  return patches
    .sort((a, b) => rankOf(a) - rankOf(b))
    .join("")
    .replace(/\n$/, "");
}

function cut(diff: string): string {
  if (diff.length <= longestDiff) return diff;
  const notice = "\n(The rest of this diff is left out.)";
  return diff.slice(0, Math.max(0, diff.lastIndexOf("\n", longestDiff - notice.length))) + notice;
}
