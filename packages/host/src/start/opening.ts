import { taskStatusOf, type RunMode } from "@pawl/engine";
import type { Rung } from "@pawl/engine/ports";
import type { Config } from "../config/schema.ts";
import type { Parts } from "../parts.ts";
import { progressOf, type Progress } from "../progress.ts";
import { agentsOf } from "../wiring/custom.ts";
import { agentsOfRun, billingVariables, describeAgent } from "./agents-in-use.ts";
import type { Prepared } from "./prepare.ts";

/** What the user is shown of a run that is about to start. */
export interface Opening {
  /** Null in the preview of a new run. */
  runId: string | null;
  resumed: boolean;
  checkout: string;
  plan: string;
  mode: RunMode;
  progress: Progress;
  metric: string | null;
  branch: string;
  base: string;
  /** All that it may call, the first choice first. */
  agent: string;
  reviewer: string | null;
  /** The names of those that the agents inherit. */
  billingVariables: string[];
  sandbox: boolean;
  /** Whether workers carry it out. */
  remote: boolean;
  budget: Pick<Config, "maxCost" | "maxTokens" | "maxDuration">;
  ladder: Rung[];
  /** The first of the checks that the plan brings. */
  planCommands: string[];
  /** How many others there are. Each is announced before it runs. */
  morePlanCommands: number;
  setup: string[];
  /** From earlier invocations. */
  keptFlags: Config;
  maxIterations: number;
  parallel: number;
  verifySlots: number;
  warnings: string[];
}

export async function openingOf(parts: Parts, prepared: Prepared): Promise<Opening> {
  const { row, settings, tools } = prepared;
  const { remote = false, maxCost, maxTokens, maxDuration } = settings.config;
  const agents = agentsOfRun(prepared);
  return {
    runId: row.id,
    resumed: prepared.resumed,
    checkout: prepared.repository.root,
    plan: row.plan,
    mode: row.mode,
    progress: progressOf(prepared.tasks.map((task) => taskStatusOf(task, false))),
    metric: settings.metric?.command ?? null,
    branch: row.branch,
    base: prepared.cut?.base ?? row.base,
    agent: agents.map(describeAgent).join(", ") || "none needed",
    reviewer: settings.review ? describeAgent(settings.agentsFor("review")[0]) : null,
    billingVariables: remote ? [] : billingVariables(agents, settings, parts.env, agentsOf(parts)),
    remote,
    sandbox: settings.sandbox !== null,
    budget: { maxCost, maxTokens, maxDuration },
    ladder: prepared.rungs,
    planCommands: prepared.planCommands,
    morePlanCommands: prepared.morePlanCommands,
    setup: (await tools.workspace(prepared.start)).setup.map((step) => step.run),
    keptFlags: settings.earlierFlags,
    maxIterations: settings.maxIterations,
    parallel: settings.parallel,
    verifySlots: settings.verifySlots,
    warnings: [...prepared.warnings, ...settings.warnings],
  };
}
