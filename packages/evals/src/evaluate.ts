import type { Config } from "@pawl/host";
import type { Environment } from "@pawl/process";
import { withBench, type Bench } from "./bench.ts";
import { budgetHalt } from "./budget.ts";
import { grade } from "./grading/grade.ts";
import { interrupted, type EvalEvent, type Halt } from "./progress.ts";
import type { TrialRecord } from "./record.ts";
import { reportOf, scoreOf, type Report } from "./report/report.ts";
import { sharedPlan } from "./trial/shared-plan.ts";
import { DEFAULT_BATCH } from "./trial/request.ts";
import { schedule, type Strategy } from "./trial/strategy.ts";
import { work } from "./trial/work.ts";
import { writeReport } from "./write-report.ts";

export interface EvalRequest {
  cwd: string;
  /** A folder, or the name of one in `shippedSuites`. */
  suite: string;
  shippedSuites: string;
  strategies: Strategy[];
  /** Default: the agent's own. */
  models?: string[];
  trials: number;
  /** How many tasks a session of the batch strategy may take. */
  batch?: number;
  /** For the whole eval, over all invocations. */
  maxCost?: number;
  /** For every run. */
  flags: Config;
  noVerify?: boolean;
  /** Forgets the trials so far. */
  fresh?: boolean;
  /** Where the report goes. Default: the eval's folder in the Pawl home. */
  out?: string;
  home?: string;
  env?: Environment;
  signal?: AbortSignal;
  onEvent?: (event: EvalEvent) => void;
}

export interface Evaluated {
  /** Of the trials that were graded. */
  report: Report;
  files: string[];
  /** The folder of what the graders printed. */
  logs: string;
  halt: Halt | null;
}

/** Carries out the trials that are still missing, and reports on all that were asked for. */
export function evaluate(request: EvalRequest): Promise<Evaluated> {
  return withBench(request, async (bench) => {
    const { suite, record, config, out } = bench;
    const contenders = [...new Set(request.models ?? [null])].flatMap((model) =>
      request.strategies.map((strategy) => ({ strategy, model })),
    );
    const entries = schedule(contenders, request.trials).map((trial) =>
      record.entryOf(trial, request.batch ?? DEFAULT_BATCH),
    );
    record.save();

    const isGraded = (entry: TrialRecord): boolean => entry.graded?.digest === suite.gradingDigest;
    const open = entries.filter((entry) => !isGraded(entry));
    const [trials, graded] = [entries.length, entries.length - open.length];
    request.onEvent?.({ type: "opened", trials, graded });
    const halt = await carryOut(bench, open);

    const report = reportOf({
      suite: suite.name,
      contenders,
      asked: trials,
      entries: entries.filter(isGraded),
      planning: record.state.planning,
      isCommand: config.agentCommand !== undefined,
    });
    return { report, halt, logs: record.logs, files: await writeReport(report, out) };
  });
}

async function carryOut(bench: Bench, entries: readonly TrialRecord[]): Promise<Halt | null> {
  const { suite, record, request } = bench;
  for (const entry of entries) {
    const halt = entry.commit === null ? await finishRun(bench, entry) : null;
    if (halt) return halt;
    const grades = await grade(bench, entry);
    // A grader that was cut short has not failed.
    if (request.signal?.aborted) return interrupted;
    entry.graded = { digest: suite.gradingDigest, grades };
    record.save();
    request.onEvent?.({ type: "trial.graded", trial: entry, ...scoreOf(grades, grades) });
  }
  return null;
}

async function finishRun(bench: Bench, entry: TrialRecord): Promise<Halt | null> {
  const { request, record } = bench;
  const barred = (): Halt | null =>
    request.signal?.aborted ? interrupted : budgetHalt(request.maxCost, record.state);
  const plan = barred() ?? (await sharedPlan(bench));
  if ("result" in plan) return plan;
  return barred() ?? work(bench, entry, plan);
}
