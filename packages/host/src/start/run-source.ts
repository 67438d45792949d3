import path from "node:path";
import { listRuns, type RunMode, type RunRow, type Store } from "@pawl/engine";
import { trackerQueryOf } from "@pawl/engine/ports";
import { PawlError } from "@pawl/errors";
import type { Repository } from "@pawl/git";
import type { Config } from "../config/index.ts";
import { findPlan, noPlan, planName } from "../find-plan.ts";

export interface SourceRequest {
  cwd: string;
  plan?: string;
  /** A file that states a goal, in place of a plan. */
  goal?: string;
  /** Gives the whole plan, or a spec, to one session. */
  oneshot?: boolean;
}

type Source = Pick<RunRow, "plan" | "mode">;

/** The file that was named, else the plan that is lying there, else the latest run's. */
export async function sourceOf(
  store: Store,
  { root, commonDir }: Repository,
  { cwd, plan, goal, oneshot }: SourceRequest,
): Promise<Source> {
  if (goal !== undefined && (plan !== undefined || oneshot)) {
    throw new PawlError(
      "usage",
      "A goal run has no task list.",
      `Leave out ${plan ?? "--oneshot"}, or --goal.`,
    );
  }
  const mode = goal !== undefined ? "goal" : oneshot ? "oneshot" : "plan";
  const named = goal ?? plan;
  if (named !== undefined && trackerQueryOf(named)) {
    if (mode === "plan") return { plan: named, mode };
    const cure = "Leave out --goal and --oneshot.";
    throw new PawlError("usage", `${named} is a list of issues, each of which is a task.`, cure);
  }
  if (named !== undefined) return { plan: await planName(root, path.resolve(cwd, named)), mode };

  const latest = listRuns(store, commonDir).find((run) => run.checkout === root);
  const found = await findPlan([cwd, root]).catch((error: unknown) => {
    if (latest) return null;
    throw error;
  });
  if (found !== null) return { plan: await planName(root, found), mode };
  if (latest) return { plan: latest.plan, mode: oneshot ? mode : latest.mode };
  throw await noPlan(cwd);
}

/** What a mode changes of the configuration. */
export function configFor(mode: RunMode, config: Config, typed: Config): Config {
  if (typed.metric !== undefined && mode !== "goal")
    throw new PawlError(
      "usage",
      "Only a goal run has a metric.",
      "Add --goal FILE, or leave out --metric.",
    );
  if (typed.maximize && config.metric === undefined)
    throw new PawlError(
      "usage",
      "There is no metric to maximize.",
      "Name its command with --metric.",
    );
  if (mode === "goal") return { ...config, allowRed: true, parallel: 1 };
  const unmeasured = { ...config, metric: undefined };
  // No later attempt would read a diagnosis.
  return mode === "oneshot"
    ? { timeBox: "2h", ...unmeasured, notes: "engine", parallel: 1 }
    : unmeasured;
}
