import { withoutCredentials } from "@pawl/contents";
import { matcherOf } from "../globs.ts";
import { kindOf } from "../kinds/kind-of.ts";
import { withRevisions } from "../kinds/revision.ts";
import { listOf } from "../ladder/ratchet.ts";
import { describeTarget } from "../machines/metric.ts";
import type { Task } from "../machines/task.ts";
import type { Prompt } from "../ports/runner.ts";
import type { RunSettings } from "../ports/settings.ts";
import type { ShownFile } from "../prompt/diff.ts";
import { writePrompt, type Instructions } from "../prompt/prompt.ts";
import { namesOf, readLog } from "../sources/bookkeeping.ts";
import type { Reading } from "../sources/inputs.ts";
import { readLessons } from "../sources/lessons.ts";
import { landedEntry, lastEntries } from "../sources/progress-log.ts";
import type { RunView } from "../store/record.ts";
import type { RunRow } from "../store/runs.ts";
import type { Tally } from "../store/stored.ts";
import { examplesFor } from "./examples.ts";
import type { AttemptParts } from "./parts.ts";
import { readShownFiles } from "./patch.ts";
import type { Seeded } from "./seed.ts";

interface InstructionParts {
  settings: Pick<RunSettings, "prompt" | "metric">;
  inputs: Reading;
}

interface Parts
  extends
    InstructionParts,
    Pick<AttemptParts, "repository" | "home" | "bookkeeping" | "tools" | "secrets"> {
  /** Left out before the run has started. */
  tip?: AttemptParts["tip"];
}

/** Gathers what an attempt that starts at a commit is told. */
export async function promptFor(
  parts: Parts,
  { row, tasks }: RunView,
  task: Task,
  start: string,
  seed: Seeded | null = null,
): Promise<Prompt> {
  const { home, bookkeeping, tools, tip } = parts;
  const rungs = await tools.ladder([start], task.spec);
  return writePrompt({
    ...instructionsFor(parts, row, task),
    notes: task.snapshot.context.notes,
    seed: seed && { ...seed, start },
    revised: await revisedDiff(parts, tasks, task),
    examples: await examplesFor({ ...parts, git: parts.repository.git }, tasks, task),
    progress: await recentProgress(parts, tasks, start),
    log: bookkeeping.log,
    rungs: rungs.filter(({ every = 1 }) => every === 1 || kindOf(task.spec).facesAllRungs),
    alreadyRed: tip?.failures ?? [],
    tolerated: toleratedFor(task, tip?.baseline.tally ?? {}),
    lessons: await readLessons(home, row.id),
    bookkeeping: namesOf(bookkeeping),
  });
}

/** What the agent that works, the reviewer and the writer of a note are all told. */
export function instructionsFor(
  { settings, inputs }: InstructionParts,
  row: RunRow,
  { spec, snapshot }: Task,
): Instructions {
  const { steering, metric } = row.snapshot.context;
  const target = settings.metric && describeTarget(settings.metric, metric?.value ?? null);
  return {
    task: spec,
    parts: kindOf(spec).brief(spec, target ?? undefined),
    planContext: inputs.plan.context,
    advice: snapshot.context.advice,
    steeringFile: inputs.files.steering,
    steering,
    instructions: settings.prompt,
    guidance: inputs.files.guidance,
  };
}

/** For a revision: what the task that it follows up has landed, with its earlier revisions. */
async function revisedDiff(
  { repository: { git }, bookkeeping, secrets }: Parts,
  tasks: readonly Task[],
  { spec }: Task,
): Promise<ShownFile[]> {
  const { revises } = kindOf(spec);
  const shown: ShownFile[] = [];
  for (const { snapshot } of revises === null ? [] : withRevisions(tasks, revises)) {
    const { commit } = snapshot.context;
    if (commit) shown.push(...(await readShownFiles(git, { change: { commit, files: [] } })));
  }
  return withoutCredentials(
    shown.filter(({ path }) => !bookkeeping.paths.includes(path)),
    secrets(),
  );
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
  { repository, bookkeeping: { log } }: Parts,
  tasks: readonly Task[],
  start: string,
): Promise<string[]> {
  if (log !== null)
    return lastEntries((await readLog(repository, start, log)).subarray(-80_000).toString());
  return tasks
    .filter(({ snapshot }) => snapshot.context.commit !== null && snapshot.context.work !== null)
    .sort((a, b) => a.updatedAt - b.updatedAt)
    .slice(-50)
    .map((task) => landedEntry(task, null, task.updatedAt));
}
