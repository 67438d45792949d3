import { readLog } from "../landing/bookkeeping.ts";
import { landedEntry, lastEntries } from "../landing/progress-entry.ts";
import { writePrompt } from "../prompt/prompt.ts";
import type { Task } from "../task/task.ts";
import { clip } from "../text.ts";
import type { RunBasis } from "./active-run.ts";

/** Gathers what an attempt that starts at a commit is told. */
export async function promptFor(
  run: RunBasis,
  task: Task,
  tasks: readonly Task[],
  start: string,
  steering: readonly string[],
): Promise<string> {
  const { notes, advice } = task.snapshot.context;
  return writePrompt({
    task: task.spec,
    planContext: run.plan.context,
    notes,
    advice,
    steering: [clip(run.inputs.steering, 4000), ...steering],
    progress: await recentProgress(run, tasks, start),
    rungs: await run.tools.ladder([start], task.spec),
    alreadyRed: run.climbed?.failures ?? [],
    guidance: run.inputs.guidance,
    instructions: run.settings.prompt,
    bookkeeping: run.bookkeeping.paths,
  });
}

async function recentProgress(
  run: RunBasis,
  tasks: readonly Task[],
  start: string,
): Promise<string[]> {
  const { log } = run.bookkeeping;
  if (log !== null) return lastEntries((await readLog(run.repository, start, log)).toString());
  return tasks
    .filter(({ snapshot }) => snapshot.context.commit !== null && snapshot.context.work !== null)
    .sort((a, b) => a.updatedAt - b.updatedAt)
    .slice(-5)
    .map((task) => landedEntry(task, null, task.updatedAt));
}
