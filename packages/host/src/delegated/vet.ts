import path from "node:path";
import { listTasks, planFilesOf, type PreparedRun, type Store } from "@pawl/engine";
import { trackerQueryOf } from "@pawl/engine/ports";
import { PawlError } from "@pawl/errors";
import { isAsCommitted, trackedAt, type Repository } from "@pawl/git";
import type { PlanTask } from "@pawl/plan";
import { oneLine } from "@pawl/process";
import { plainName } from "../config/run-options.ts";

// A caller that may give no command can still write files. So a command counts only if it is
// committed, which takes a person, or a shell that the caller could have used in the first place.

export async function assertCommittedConfig({ git }: Repository): Promise<void> {
  if (await isAsCommitted(git, ["pawl.config.json"])) return;
  throw new PawlError(
    "usage",
    "pawl.config.json is not as it was committed. It can name commands, so only a committed one is taken over MCP.",
    "Ask the user to look at it and commit it, or to start the run with `pawl run`.",
  );
}

/** Refuses commands that nobody has vouched for, and pins the plan, since an edit could bring more. */
export async function vetted<Run extends PreparedRun>(store: Store, run: Run): Promise<Run> {
  const { row, inputs } = run;
  const known = new Map(listTasks(store, row.id).map(({ id, spec }) => [id, powersOf(spec)]));
  const task = inputs.plan.tasks.find(
    (each) => ![none, known.get(each.id)].includes(powersOf(each)),
  );
  if (task && !(await isPlanCommitted(run)))
    throw new PawlError(
      "usage",
      `Task ${JSON.stringify(oneLine(task.id, 100))} carries "verify", "codemod", "guard" or an agent's arguments, which are taken over MCP only from a plan that is committed and unchanged.`,
      "Leave them out, and say in the acceptance criteria what must hold: the project's checks still run. Or ask the user to look at the plan and commit it.",
    );
  // A tracker's text is never a command, and new issues are to join the run.
  const isPinnable = !path.isAbsolute(row.plan) && !trackerQueryOf(row.plan);
  return isPinnable ? { ...run, row: { ...row, pinned: true } } : run;
}

type Powers = Pick<PlanTask, "verify" | "codemod" | "guard" | "agent" | "model">;

/** What a task may do beyond asking an agent, as text that can be compared. */
function powersOf({ verify, codemod, guard, agent, model }: Powers): string {
  const oddNames = [agent, model].filter((name) => name && !plainName.safeParse(name).success);
  return JSON.stringify([verify, codemod, guard, oddNames]);
}

const none = powersOf({ verify: [] });

async function isPlanCommitted({ row, inputs, repository }: PreparedRun): Promise<boolean> {
  if (path.isAbsolute(row.plan)) return false;
  const specs = inputs.files.attached.specs.flatMap(({ file }) => file ?? []);
  const paths = [row.plan, ...specs];
  // A clean status says nothing of a file behind a link or in a submodule.
  const tracked = await trackedAt(repository.git, paths);
  const read = [...planFilesOf(row.plan, inputs.files.plan).map(([file]) => file), ...specs];
  return read.every((file) => tracked.has(file)) && isAsCommitted(repository.git, paths);
}
