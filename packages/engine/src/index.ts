// What the engine needs from others.
export * from "./ports/agent.ts";
export type * from "./ports/clock.ts";
export * from "./ports/custom-rung.ts";
export * from "./ports/runner.ts";
export type * from "./ports/verifier.ts";

// Finding, preparing and starting a run.
export { newerPlanOnBase } from "./run/base.ts";
export { queueRun, stopUnowned, type Handover } from "./run/handover.ts";
export { locateRun, newRunId, type RunWish } from "./run/locate.ts";
export type { Outcome, RunResult } from "./reports/outcome.ts";
export { despiteRivals, Overtaken } from "./run/overtaken.ts";
export { prepareRun, type PreparedRun } from "./run/prepare.ts";
export { startRun, type Kept, type RunListener, type StartedRun } from "./run/start.ts";
export { orderFileOf } from "./sources/attachments.ts";
export { surroundingsOf } from "./contents/folders.ts";
export { findLeaks } from "./contents/leaks.ts";
export { withoutCredentials, withoutSecrets } from "./contents/mask.ts";
export * from "./contents/tool-folders.ts";
export { envFilesLeftOut, findCopies } from "./sources/copies.ts";
export { readGuidance, usualGuidance } from "./sources/guidance-files.ts";
export { readLessons } from "./sources/lessons.ts";
export { loadPlan, parsePlan } from "./sources/load.ts";
export type { RunSettings } from "./ports/settings.ts";
export { Tools } from "./ladder/tools.ts";
export { promptFor } from "./attempt/briefing.ts";
export { expectedOrder } from "./loop/schedule.ts";

// Following and steering it.
export type * from "./machines/run-events.ts";
export { runIntent } from "./machines/run-machine.ts";
export { assertOwnedHere, BranchTaken, hasLiveOwner } from "./store/ownership.ts";
export { readStatus, type RunStatus, type TaskStatus } from "./reports/status.ts";
export { readSummary, type RunSummary } from "./reports/summary.ts";
export { withUnownedRun } from "./run/unowned.ts";
export type { Blocked } from "./machines/task-context.ts";
export type * from "./machines/task-events.ts";
export { taskState } from "./machines/task-machine.ts";
export { isSettled, type Task } from "./machines/task.ts";
export type { RunMode } from "./sources/prose.ts";
export type { Command } from "./machines/command.ts";
export { sendCommand } from "./run/send-command.ts";
export type { Hook, News } from "./news/news.ts";

// Looking back on it, and finishing it.
export { AttemptFiles } from "./reports/attempt-files.ts";
export { AttemptLog, sizeOfLog } from "./reports/attempt-log.ts";
export { readDiff, type Diff } from "./reports/diff.ts";
export { readLogs, type LogChunk } from "./reports/logs.ts";
export { readTaskReport, type AttemptReport, type TaskReport } from "./reports/task-report.ts";
export { collectGarbage, type Collected } from "./finishing/gc.ts";
export { assertHoldsFromNothing, type FinishOrder } from "./run/check-tip.ts";
export { mergeRun, type Merged } from "./run/merge.ts";
export { findMergedInto } from "./finishing/merged-into.ts";
export { pushForReview } from "./finishing/push-for-review.ts";

// Calling agents: planning, spend, and the slots that the host shares.
export type { Asked, Planner } from "./sources/planner-ask.ts";
export { decompose, type Proposal } from "./sources/decompose.ts";
export { putInOrder } from "./sources/order.ts";
export { jsonText } from "./sources/plan-text.ts";
export { awaitAgent } from "./limits/availability.ts";
export { allowanceOf, stopForBudget, tokensOf } from "./limits/budget.ts";
export { labelOf, type AgentChoices, type Role } from "./ports/agent-choice.ts";
export { enterCall } from "./limits/ledger.ts";
export { priceOf, type Spend } from "./limits/price.ts";
export type { Wait } from "./limits/wait.ts";
export { HostSlots } from "./limits/host-slots.ts";
export { costToday, dailyCapReached, type HostLimits } from "./limits/host-limits.ts";
export { SlottedRunner } from "./limits/slotted-runner.ts";

// What a runner, and `pawl verify`, share with the engine.
export { judge } from "./ladder/judge.ts";
export { markOf } from "./ladder/ratchet.ts";
export { changeRef } from "./ports/request-ids.ts";

// The database.
export { totalUsage, usageSince } from "./store/calls.ts";
export { lastEventId, listEvents, runsWithNews } from "./store/events.ts";
export { releaseHolder } from "./store/eviction.ts";
export { thisProcess } from "./store/holder.ts";
export * from "./store/jobs.ts";
export { tryLock, unlock, withFreeLock, withLock } from "./store/locks.ts";
export * from "./store/outbox.ts";
export * from "./store/projects.ts";
export * from "./store/proposals.ts";
export * from "./store/receipts.ts";
export {
  findRun,
  listRuns,
  listUnfinishedHandovers,
  pageOfRuns,
  setPullRequest,
  type RunRow,
} from "./store/runs.ts";
export * from "./store/servers.ts";
export { Store } from "./store/store.ts";
export { countTasks, findTask, listTasks } from "./store/tasks.ts";
export { listTickets } from "./store/tickets.ts";
export * from "./store/tokens.ts";

// Paths and other small things.
export { digest, slug } from "./digest.ts";
export { matcherOf } from "./globs.ts";
export { Home } from "./home.ts";
export { openProject } from "./open-project.ts";
export { oneLine, shortList, words } from "./text.ts";
export { Wakeup } from "./wakeup.ts";
export { isTurnedAway, TurnedAway } from "./limits/turned-away.ts";
export { stopForEnding } from "./machines/stop.ts";
