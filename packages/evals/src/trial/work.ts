import { resolveCommit } from "@pawl/git";
import { progressOf, type LiveRun, type RunStatus } from "@pawl/host";
import { allowance, budgetHalt } from "../budget.ts";
import type { EvalContext } from "../context.ts";
import { interrupted, type Halt } from "../progress.ts";
import type { TrialRecord } from "../record.ts";
import type { GivenFile } from "../suite/load.ts";
import { BASE, ensureRepository } from "./repository.ts";
import { runRequestOf } from "./request.ts";

/** Starts or resumes the trial's run. Unless it halts, the record then has the final commit. */
export async function work(
  context: EvalContext,
  entry: TrialRecord,
  plan: GivenFile,
): Promise<Halt | null> {
  const { host, git, suite, record, request } = context;
  const maxCost = allowance(request.maxCost, record.state, entry);
  const cwd = record.repositoryOf(entry.id);
  await ensureRepository(git, cwd, suite.fixture, [suite.requirements, plan]);
  request.onEvent?.({ type: "trial.started", trial: entry, repository: cwd });

  // Stored at each event, so that a crash loses only the time since the last.
  let [since, wasWaiting] = [performance.now(), false];
  const account = ({ usage, waiting }: RunStatus): void => {
    const now = performance.now();
    if (!wasWaiting) entry.ms += now - since;
    [since, wasWaiting, entry.usage] = [now, waiting !== null, usage];
    record.save();
  };
  const run: LiveRun = await host.start(
    { ...runRequestOf(context, entry, maxCost), cwd, plan: plan.name },
    {
      onEvent(event) {
        if (event.type === "notice") warn(entry, [event.message]);
        const status = run.status();
        account(status);
        request.onEvent?.({ type: "run", event, tasks: status.tasks });
      },
    },
  );
  entry.agent ??= run.opening.agent;
  warn(entry, run.opening.warnings);

  const { status, result } = await run.finished;
  account(status);
  if (result === "interrupted") return interrupted;
  if (!isOver(status)) {
    // Other caps also stop a run with this reason, and a higher --max-cost would not help with those.
    const overBudget = status.reason === "budget" && budgetHalt(request.maxCost, record.state);
    if (overBudget) return overBudget;
    return {
      result: result === "cannot-work" || result === "sign-in" ? result : "stopped",
      message: status.message ?? `The run has stopped (${status.reason ?? status.state}).`,
      cure: status.cure ?? "The same command goes on from here.",
    };
  }
  entry.commit = await finalCommit(context, entry, status);
  // A goal run ends by skipping its last try, which is no work left undone.
  const hasSkipped = status.mode !== "goal" && progressOf(status.tasks).skipped > 0;
  entry.isComplete = status.state === "complete" && !hasSkipped;
  record.save();
  return null;
}

function warn(entry: TrialRecord, warnings: readonly string[]): void {
  entry.warnings = [...new Set([...entry.warnings, ...warnings])];
}

/** Whether the run can be graded. Failed tasks are a result, but a limit or a broken machine is not. */
function isOver({ state, reason }: RunStatus): boolean {
  return state === "complete" || state === "blocked" || reason === "tasks-failing";
}

async function finalCommit(
  { host, git }: EvalContext,
  { strategy }: TrialRecord,
  { id: runId, checkout: cwd, state, branch }: RunStatus,
): Promise<string> {
  const isRejected = strategy === "oneshot" && state !== "complete";
  const attempts = isRejected ? (await host.task({ cwd, runId }, "oneshot")).history : [];
  const left = attempts.findLast(({ ref }) => ref !== null)?.ref;
  return (await resolveCommit(git.at(cwd), left ?? branch)) ?? BASE;
}
