import { realpath } from "node:fs/promises";
import path from "node:path";
import { loadPlan, planOfIssues } from "@pawl/engine";
import { trackerQueryOf } from "@pawl/engine/ports";
import { Git, openRepository } from "@pawl/git";
import type { Account, PlanTask } from "@pawl/plan";
import { shortList } from "@pawl/process";
import { loadConfig } from "./config/index.ts";
import { findPlan, noPlan, planName } from "./find-plan.ts";

export interface TaskList {
  path: string;
  format: string;
  warnings: string[];
  tasks: PlanTask[];
  /** What became of each line, in a Markdown plan. */
  account?: Account;
}

/** How a plan is read. It needs neither a repository nor a Pawl home. */
export async function readTasks({
  cwd,
  plan,
  readAs,
}: {
  cwd: string;
  plan?: string;
  readAs?: string;
}): Promise<TaskList> {
  const repository = await openRepository(cwd, process.env).catch(() => null);
  const root = repository?.root ?? (await realpath(cwd));
  const query = trackerQueryOf(plan ?? "");
  if (plan !== undefined && query) {
    const { env } = process;
    const place = { repository: { root, git: repository?.git ?? new Git(root, env) }, env };
    const { readIssues } = await import("./trackers/open.ts");
    const config = await loadConfig(root, env);
    const { format, warnings, tasks } = await planOfIssues(plan, () =>
      readIssues({ ...place, config }, query),
    );
    return { path: plan, format, warnings, tasks };
  }
  const file = plan === undefined ? await findPlan([cwd, root]) : path.resolve(cwd, plan);
  if (file === null) throw await noPlan(cwd);
  const loaded = await loadPlan(root, await planName(root, file), [], { readAs });
  const { format, warnings, tasks, account } = loaded.plan;
  return {
    path: plan ?? path.relative(cwd, file),
    format,
    warnings: [...warnings, ...weaknesses(tasks.filter((task) => !task.done))],
    tasks: tasks.map(({ readAs: _readAs, ...task }) => task),
    ...(account && { account }),
  };
}

function weaknesses(open: readonly PlanTask[]): string[] {
  const uses = new Map<string, number>();
  for (const command of open.flatMap((task) => task.verify))
    uses.set(command, (uses.get(command) ?? 0) + 1);
  // A check that no other task has says what done means, as one from `--each` does.
  const vague = open.filter(
    ({ acceptanceCriteria, verify }) =>
      acceptanceCriteria.length === 0 && !verify.some((command) => uses.get(command) === 1),
  );
  const unchecked = open.filter((task) => task.verify.length === 0);
  const say = (tasks: PlanTask[], lack: string, cost: string): string[] => {
    const ids = tasks.map((task) => task.id);
    return ids.length > 0 ? [`${lack} in ${shortList(ids, 8)}, so ${cost}.`] : [];
  };
  return [
    ...say(vague, "No acceptance criteria", "the agent decides what done means"),
    ...say(unchecked, "No check command", "the ladder shows only that nothing broke"),
  ];
}
