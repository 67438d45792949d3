import { digest, oneLine } from "@pawl/process";
import type { Failure } from "../machines/failure.ts";
import { metricFailure, metricLine } from "../machines/metric.ts";
import type { RunContext } from "../machines/run-machine.ts";
import type { Work } from "../machines/task-events.ts";
import type { Task, TaskSpec } from "../machines/task.ts";
import { describeTask } from "../prompt/sections.ts";
import type { Gate, KindReader, TaskKind } from "./kind.ts";
import { newSpec } from "./own-task.ts";

interface StoredFields {
  improves?: boolean;
}

const beatsTheBest: Gate = ({ checks }, { metric }) =>
  (metric && metricFailure(metric, metric.best, metricLine(checks))) ?? [];

const traits: Partial<TaskKind> = {
  startsRed: true,
  measured: true,
  takesCodemod: false,
  brief: (spec, target) => ({ scope: "goal", text: describeTask(spec), target }),
  // Only a goal can be met by saying so. An improvement that changes nothing is no improvement.
  readTag: (tag) => {
    if (tag?.kind === "complete") return { ...tag, kind: "goal-met" };
    return tag?.kind === "no-change" ? null : tag;
  },
  gates: [beatsTheBest],
  afterFailure: (work, failure, run) => ({
    givesUp: isFairTry(work, failure, run),
    ...(failure.kind === "no-change" && {
      advice: "Change the files. If you see no further improvement, end with the COMPLETE tag.",
    }),
  }),
  // It has no name until it is made. Then the agent's first sentence names it.
  title: ({ spec, snapshot }) =>
    oneLine(snapshot.context.work?.summary.split(/\.(?:\s|$)/)[0] ?? "", 80) || spec.title,
};

/** One step towards a goal, which its description holds. */
export const improvement: KindReader<StoredFields> = ({ improves }) => (improves ? traits : null);

export function improvementSpec(
  goal: string,
  id: string,
): TaskSpec & StoredFields & { covers: [] } {
  const wording = { title: "Make one improvement", description: goal };
  return { ...newSpec(id, digest([goal, id], 12)), ...wording, improves: true, covers: [] };
}

export function improvementsIn(tasks: readonly Task[]): Task[] {
  return tasks.filter(({ spec }) => improvement(spec));
}

/** An agent that only crashes, or a metric that has never worked, says nothing about the goal. */
function isFairTry({ change }: Work, failure: Failure, { metric }: RunContext): boolean {
  if (failure.kind === "agent") return change !== null;
  const isMetrics =
    failure.kind === "metric" || (failure.kind === "rung" && failure.rung === "metric");
  return !isMetrics || Boolean(metric?.course.length);
}
