import { readLog } from "../sources/bookkeeping.ts";
import { landedEntry, lastEntries } from "../sources/progress-log.ts";
import { matcherOf } from "../globs.ts";
import type { Prompt } from "../ports/runner.ts";
import { writePrompt, type Orders } from "../prompt/prompt.ts";
import { listOf } from "../ladder/ratchet.ts";
import type { Tally } from "../ladder/tally.ts";
import type { RunBasis } from "../run/active-run.ts";
import type { RunContext } from "../machines/run-machine.ts";
import { describeTarget } from "../machines/metric.ts";
import type { Task } from "../machines/task.ts";

/** Gathers what an attempt that starts at a commit is told. */
export async function promptFor(
  run: RunBasis,
  task: Task,
  tasks: readonly Task[],
  start: string,
  { steering, metric }: Pick<RunContext, "steering" | "metric">,
  lessons: string,
): Promise<Prompt> {
  return writePrompt({
    ...ordersFor(run, task, { steering }),
    notes: task.snapshot.context.notes,
    progress: await recentProgress(run, tasks, start),
    log: run.bookkeeping.log,
    rungs: (await run.tools.ladder([start], task.spec)).filter(
      ({ every = 1 }) => every === 1 || task.spec.repair,
    ),
    alreadyRed: run.climbed?.failures ?? [],
    tolerated: toleratedFor(task, run.baseline ?? {}),
    lessons,
    target:
      run.settings.metric && task.spec.improves
        ? describeTarget(run.settings.metric, metric?.value ?? null)
        : undefined,
    bookkeeping: run.bookkeeping.paths,
  });
}

/** What the worker, the reviewer and the writer of a note are all told. */
export function ordersFor(
  run: RunBasis,
  task: Task,
  { steering }: Pick<RunContext, "steering">,
): Orders {
  return {
    task: task.spec,
    planContext: run.plan.context,
    advice: task.snapshot.context.advice,
    steeringFile: run.inputs.steering,
    steering,
    instructions: run.settings.prompt,
    guidance: run.inputs.guidance,
  };
}

function toleratedFor({ spec }: Task, baseline: Tally): string {
  const isTasks = matcherOf(spec.files ?? []);
  const red = Object.values(baseline).filter(({ failures }) => failures?.length !== 0);
  const counts = red.map(
    ({ rung, failures }) => `${rung}: ${failures ? `${failures.length} failing` : "red"}`,
  );
  const own = red
    .flatMap(({ failures }) => failures ?? [])
    .filter(({ file }) => file !== null && (spec.files?.includes(file) || isTasks(file)));
  return [...counts, ...(own.length > 0 ? ["In this task's files:", listOf(own, 15)] : [])].join(
    "\n",
  );
}

async function recentProgress(
  run: RunBasis,
  tasks: readonly Task[],
  start: string,
): Promise<string[]> {
  const { log } = run.bookkeeping;
  if (log !== null)
    return lastEntries((await readLog(run.repository, start, log)).subarray(-80_000).toString());
  return tasks
    .filter(({ snapshot }) => snapshot.context.commit !== null && snapshot.context.work !== null)
    .sort((a, b) => a.updatedAt - b.updatedAt)
    .slice(-50)
    .map((task) => landedEntry(task, null, task.updatedAt));
}
