import { PlanError, type Plan } from "@pawl/plan";
import { digest } from "../digest.ts";
import { describeTask } from "../prompt/sections.ts";
import type { TaskSpec } from "../machines/task.ts";
import { fitting, proseOf } from "./prose.ts";

/** A broken JSON or YAML file is a broken plan, and never a spec. */
const dataFile = /\.(json[cl5]?|ya?ml)$/i;

/** The whole of a plan, or else of a spec, as one task with one attempt. */
export function oneshotPlan(name: string, bytes: Uint8Array, read: () => Plan): Plan {
  let plan: Plan;
  try {
    plan = read();
  } catch (error) {
    if (!(error instanceof PlanError) || dataFile.test(name)) throw error;
    return specPlan(proseOf(bytes, name));
  }

  const open = plan.tasks.filter(({ done }) => !done);
  const sections = open.map((task) => {
    const after = task.dependsOn.length > 0 ? ` (after ${task.dependsOn.join(", ")})` : "";
    return `### ${task.id}: ${task.title}${after}\n\n${describeTask(task)}`.trim();
  });
  const { tag } = plan.tasks[0] ?? {};
  const task: TaskSpec = {
    ...whole("Carry out the whole plan", fitting(sections.join("\n\n"))),
    // Marks do not change it, so the run is still this plan's once it has been merged.
    hash: digest(
      plan.tasks.map(({ hash }) => hash),
      12,
    ),
    done: open.length === 0,
    verify: [...new Set(open.flatMap(({ verify }) => verify))],
    files: [...new Set(open.flatMap(({ files }) => files ?? []))],
    covers: [...plan.tasks.keys()],
    ...(tag !== undefined && { tag }),
  };
  return { ...plan, tasks: [task] };
}

function specPlan(spec: string): Plan {
  return {
    format: "spec",
    tasks: [whole("Carry out the whole spec", spec)],
    warnings: [],
    branchName: null,
    context: "",
    verify: [],
    declaresDependencies: false,
  };
}

function whole(title: string, description: string): TaskSpec {
  return {
    id: "oneshot",
    idDeclared: true,
    hash: digest(description, 12),
    title,
    description,
    acceptanceCriteria: [],
    details: "",
    done: false,
    dependsOn: [],
    priority: null,
    verify: [],
    attempts: 1,
    covers: [],
  };
}
