import { budgetHalt } from "./budget.ts";
import { withEval, type EvalContext, type EvalRequest } from "./context.ts";
import { grade } from "./grading/grade.ts";
import { interrupted, type Halt } from "./progress.ts";
import type { TrialRecord } from "./record.ts";
import { reportOf, scoreOf, type Report } from "./report/report.ts";
import { DEFAULT_BATCH } from "./trial/request.ts";
import { sharedPlan } from "./trial/shared-plan.ts";
import { schedule } from "./trial/strategy.ts";
import { work } from "./trial/work.ts";
import { writeReport } from "./write-report.ts";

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
  return withEval(request, async (context) => {
    const { suite, record, config, out } = context;
    const variants = [...new Set(request.models ?? [null])].flatMap((model) =>
      request.strategies.map((strategy) => ({ strategy, model })),
    );
    const entries = schedule(variants, request.trials).map((trial) =>
      record.entryOf(trial, request.batch ?? DEFAULT_BATCH),
    );
    record.save();

    const isGraded = (entry: TrialRecord): boolean => entry.graded?.digest === suite.gradingDigest;
    const open = entries.filter((entry) => !isGraded(entry));
    const [trials, graded] = [entries.length, entries.length - open.length];
    request.onEvent?.({ type: "opened", trials, graded });
    const halt = await carryOut(context, open);

    const report = reportOf({
      suite: suite.name,
      variants,
      asked: trials,
      entries: entries.filter(isGraded),
      planning: record.state.planning,
      isCommand: config.agentCommand !== undefined,
    });
    return { report, halt, logs: record.logs, files: await writeReport(report, out) };
  });
}

async function carryOut(
  context: EvalContext,
  entries: readonly TrialRecord[],
): Promise<Halt | null> {
  const { suite, record, request } = context;
  for (const entry of entries) {
    const halt = entry.commit === null ? await finishRun(context, entry) : null;
    if (halt) return halt;
    const grades = await grade(context, entry);
    // A grader that was cut short has not failed.
    if (request.signal?.aborted) return interrupted;
    entry.graded = { digest: suite.gradingDigest, grades };
    record.save();
    request.onEvent?.({ type: "trial.graded", trial: entry, ...scoreOf(grades, grades) });
  }
  return null;
}

async function finishRun(context: EvalContext, entry: TrialRecord): Promise<Halt | null> {
  const { request, record } = context;
  const haltNow = (): Halt | null =>
    request.signal?.aborted ? interrupted : budgetHalt(request.maxCost, record.state);
  const plan = haltNow() ?? (await sharedPlan(context));
  if ("result" in plan) return plan;
  return haltNow() ?? work(context, entry, plan);
}
