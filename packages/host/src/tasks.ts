import path from "node:path";
import { openRepository, parsePlan, readPlanFile } from "@pawl/engine";
import type { PlanTask } from "@pawl/plan";
import { findPlan, noPlan } from "./find-plan.ts";

export interface TaskList {
  path: string;
  format: string;
  warnings: string[];
  tasks: PlanTask[];
}

/** How a plan is read. It needs neither a repository nor a Pawl home. */
export async function readTasks({ cwd, plan }: { cwd: string; plan?: string }): Promise<TaskList> {
  const file = plan === undefined ? await nearestPlan(cwd) : path.resolve(cwd, plan);
  const name = plan ?? path.relative(cwd, file);
  const { format, warnings, tasks } = parsePlan(name, await readPlanFile(file));
  return { path: name, format, warnings, tasks };
}

async function nearestPlan(cwd: string): Promise<string> {
  const repository = await openRepository(cwd, process.env).catch(() => null);
  const file = await findPlan([cwd, ...(repository ? [repository.root] : [])]);
  if (file === null) throw noPlan(cwd);
  return file;
}
