import { PlanError, type Plan } from "@pawl/plan";
import { oneLine } from "@pawl/process";
import { decodeText } from "@pawl/process/text";
import { coveredBy } from "../kinds/whole.ts";
import { isSettled, type Task, type TaskSpec } from "../machines/task.ts";
import { describeTask, longestProse } from "../prompt/sections.ts";

export function proseOf(bytes: Uint8Array, name: string): string {
  const text = decodeText(bytes, name).trim();
  if (text === "" || text.includes("\0"))
    throw new PlanError("It holds no text.", "Say in it what is to be achieved.");
  return fitting(text);
}

/** A plan for a file that is no list of tasks. */
export function prosePlan(format: string, tasks: TaskSpec[]): Plan {
  const empty = { warnings: [], branchName: null, context: "", verify: [] };
  return { format, tasks, ...empty, declaresDependencies: false };
}

export function fitting(text: string): string {
  if (text.length <= longestProse) return text;
  throw new PlanError(
    `It is over ${longestProse.toLocaleString("en")} characters long, too much for one prompt.`,
    "Shorten it, or run it as a plan of several tasks.",
  );
}

/** A task is never cut, so one that no prompt can hold is refused before any agent is paid. */
export function assertTasksFit({ tasks }: Plan, known: readonly Task[]): void {
  const settled = new Set(known.filter(isSettled).map(({ id }) => id));
  for (const task of tasks) {
    // A goal or a whole plan has been measured as it was written.
    if (task.done || coveredBy(task) || settled.has(task.id)) continue;
    const length = task.id.length + task.title.length + describeTask(task).length;
    if (length <= longestProse) continue;
    throw new PlanError(
      `The task ${oneLine(task.id, 60)} has ${length.toLocaleString("en")} characters, and a prompt holds ${longestProse.toLocaleString("en")} of one task.`,
      "Split it, or commit its long material as a file and name that in the task's text.",
    );
  }
}

/** Pawl 0.1.0 also took plans in other encodings, and those may be in its database or on its branches. */
export function isDecodable(bytes: Uint8Array): boolean {
  try {
    decodeText(bytes, "");
    return true;
  } catch {
    return false;
  }
}
