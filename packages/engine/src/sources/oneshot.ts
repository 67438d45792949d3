import {
  DEFERRAL_CURE,
  describeDeferral,
  FIRST_MATCH,
  PlanError,
  readPlan,
  unpackFolder,
  type Plan,
} from "@pawl/plan";
import { digest } from "@pawl/process";
import { coveredBy, wholeSpec } from "../kinds/whole.ts";
import type { Task, TaskSpec } from "../machines/task.ts";
import { describeTask } from "../prompt/sections.ts";
import { planSource } from "./plan.ts";
import { fitting, naming, proseOf, prosePlan, type SourceFile, type TaskSource } from "./source.ts";

/** A broken file of data, or a folder, is a broken plan, and never a spec. */
const dataFile = /\.(json[cl5]?|ya?ml|toml|[ct]sv)$/i;

/** The whole of a plan, or else of a spec, as one task with one attempt. */
export const oneshotSource: TaskSource = {
  ...planSource,
  read: (file, known) => naming(file.name, () => keptPlan(file, known) ?? oneshotPlan(file)),
  marks: (done) => done.flatMap(({ spec }) => coveredBy(spec) ?? []),
};

/** The file as the run first read it, if that still gives the run's task. */
function keptPlan(file: SourceFile, known: readonly Task[]): Plan | undefined {
  const whole = known.find(({ spec }) => coveredBy(spec))?.spec;
  if (whole === undefined || file.readAs !== undefined) return undefined;
  const plan = oneshotPlan({ ...file, readAs: whole.readAs ?? FIRST_MATCH });
  return plan.tasks[0]?.hash === whole.hash ? plan : undefined;
}

function oneshotPlan({ name, bytes, tag: current, readSpec, readAs }: SourceFile): Plan {
  let plan: Plan;
  try {
    plan = readPlan(bytes, [], readSpec, current ?? undefined, name, readAs);
  } catch (error) {
    if (!(error instanceof PlanError) || dataFile.test(name) || unpackFolder(bytes)) throw error;
    return prosePlan("spec", [wholeSpec("Carry out the whole spec", proseOf(bytes, name), [])]);
  }

  const deferral = describeDeferral(plan.tasks);
  if (deferral !== null)
    throw new PlanError(`It cannot be done in one go: ${deferral}`, DEFERRAL_CURE);
  const open = plan.tasks.filter(({ done }) => !done);
  const sections = open.map((task) => {
    const after = task.dependsOn.length > 0 ? ` (after ${task.dependsOn.join(", ")})` : "";
    return `### ${task.id}: ${task.title}${after}\n\n${describeTask(task)}`.trim();
  });
  const { tag, readAs: reading } = plan.tasks[0] ?? {};
  const hashes = plan.tasks.map(({ hash }) => hash);
  const task: TaskSpec = {
    ...wholeSpec("Carry out the whole plan", fitting(sections.join("\n\n")), [
      ...plan.tasks.keys(),
    ]),
    // Done marks do not change this hash, so the plan is still known as this run's after a merge.
    hash: digest(hashes, 12),
    done: open.length === 0,
    verify: [...new Set(open.flatMap(({ verify }) => verify))],
    files: [...new Set(open.flatMap(({ files }) => files ?? []))],
    ...(tag !== undefined && { tag }),
    ...(reading !== undefined && { readAs: reading }),
  };
  return { ...plan, tasks: [task] };
}
