import type { Plan } from "@pawl/plan";
import { kindOf } from "../kinds/kind-of.ts";
import { unlessInterrupted } from "../ladder/broken-climb.ts";
import { experiment } from "../ladder/experiments.ts";
import type { Candidate } from "../machines/task-events.ts";
import type { Task } from "../machines/task.ts";
import type { Watch } from "../ports/runner.ts";
import type { AttemptParts } from "./parts.ts";

type Parts = Pick<
  AttemptParts,
  "git" | "record" | "settings" | "inputs" | "tip" | "tools" | "ladder"
>;

/** Climbs the ladder on a candidate, wherever it is on the train, and if that passes, runs its experiments. */
export async function checkCandidate(
  parts: Parts,
  task: Task,
  candidate: Candidate,
  watch: Watch,
): Promise<void> {
  const { record, settings, tip, ladder } = parts;
  const { commit, parents, rungs } = candidate;
  // A rung that is told of no change cannot narrow itself.
  const parent = kindOf(task.spec).facesAllRungs ? commit : parents[0];
  const climbed = await ladder.climbFor(task, commit, watch, { parent, rungs });
  if (climbed.kind === "interrupted") return;
  const specimen = { task, candidate, checks: climbed.checks, tolerated: climbed.results.tally };
  const experiments =
    climbed.kind === "green"
      ? await unlessInterrupted(experiment(parts, specimen, tip.baseline.tally ?? {}, watch))
      : undefined;
  if (experiments === "interrupted") return;
  record.write(() => {
    const isTaken = record.send(task.id, {
      type: "candidate.checked",
      attempt: task.snapshot.context.attempt,
      commit,
      checks: climbed.checks,
      red: climbed.kind === "red" ? climbed.failure : null,
      review: settings.review && !task.snapshot.context.work?.by,
      experiments,
    });
    if (isTaken && settings.ratchet) record.saveResults(commit, climbed.results);
  });
}

/** Runs a task's own checks before any work on it. If they pass already, they prove nothing later. */
export async function probeOwnChecks(
  { record, inputs, ladder }: Parts,
  task: Task,
  start: string,
  watch: Watch,
): Promise<void> {
  const commands = ownChecks(inputs.plan, task);
  const rungs = commands.map((run) => ({ name: "task-before", run, own: true }));
  const options = { parent: start, rungs, expectsRed: true };
  const climbed = await ladder.climbFor(task, start, watch, options);
  if (climbed.kind === "interrupted") return;
  record.send(task.id, { type: "task.probed", failedBefore: climbed.kind === "red" });
}

/** What the plan asks of every task is meant to pass all along. */
export function ownChecks(plan: Plan, { spec }: Task): string[] {
  if (kindOf(spec).inheritsChecks) return [];
  return spec.verify.filter((command) => !plan.verify.includes(command));
}
