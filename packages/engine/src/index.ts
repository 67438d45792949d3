// Preparing, starting and steering a run.
export type { Command } from "./machines/command.ts";
export type { HostLimits, RunSettings, ShipSettings } from "./ports/settings.ts";
export { newerPlanOnBase } from "./run/base.ts";
export { queueRun, stopUnowned } from "./run/handover.ts";
export { newRunId } from "./run/locate.ts";
export { ProjectGone } from "./run/project-gone.ts";
export { Overtaken, retryIfOvertaken } from "./run/overtaken.ts";
export { prepareRun, previewRun } from "./run/prepare.ts";
export type { PreparedRun, RunQuery } from "./run/prepared-run.ts";
export { assertUsableText, sendCommand } from "./run/send-command.ts";
export { startRun, type KeptOptions, type StartedRun } from "./run/start.ts";
export { tryMessages } from "./run/try-messages.ts";
export { withUnownedRun } from "./run/ending.ts";
export type { RunListener } from "./run/watch.ts";

export { carriedToTip, folderFor, handInFor, keptChange } from "./run/by-hand.ts";
export { followReverts } from "./run/follow-reverts.ts";
export { notForHand } from "./run/task-commands.ts";

// Letting its work leave the run branch.
export { assertTipPasses, type FinishParts } from "./run/check-tip.ts";
export { mergeRun, type Expected, type Merged } from "./run/merge.ts";
export { previewSlices, shipRun } from "./run/ship.ts";
export type { Destination, RunControl, SliceFacts } from "./shipping/parts.ts";
export { isOut, isOver } from "./machines/slice-machine.ts";
export { sliceStatuses, type SliceStatus } from "./reports/slices.ts";
export { findShipment, listSlices, saveShipment } from "./store/slices.ts";
export { assertNoneRemoved } from "./tip/removed.ts";

// Its state and its history.
export type {
  LiveProgress,
  LoggedEvent,
  StopReason,
  Synced,
  Undone,
  Waiting,
} from "./machines/run-events.ts";
export { runIntent } from "./machines/run-machine.ts";
export type { Blocked } from "./machines/task-events.ts";
export { stopForEnding } from "./machines/stop.ts";
export { isBusy, taskState } from "./machines/task-machine.ts";
export { isSettled, type Task } from "./machines/task.ts";
export { expiredTasks, removeAttempts, usualRetentionMs } from "./loop/retention.ts";
export { AttemptFiles, AttemptLog, sizeOfLog } from "./reports/attempt-files.ts";
export { baseNames, isBase } from "./reports/branch.ts";
export { readBranchCommits, type BranchCommit } from "./tip/branch-commits.ts";
export { readCommitDiff, readDiff, type Diff } from "./reports/diff.ts";
export { readFailures, type Failures } from "./reports/failures.ts";
export { readLogs, type LogChunk } from "./reports/logs.ts";
export type { Outcome, RunResult } from "./reports/outcome.ts";
export {
  readStatus,
  readSummary,
  statusOf,
  taskStatusOf,
  type RunStatus,
  type RunSummary,
  type TaskStatus,
} from "./reports/status.ts";
export { saveLateFindings } from "./reports/late-findings.ts";
export { readTaskReport, type AttemptReport, type TaskReport } from "./reports/task-report.ts";

// Reading a project's plan and its checks, and having a plan written.
export { hasIssueNews, NoIssues, planOfIssues, remarksOn } from "./run/issues.ts";
export { closingLines } from "./kinds/kind-of.ts";
export { judge } from "./ladder/judge.ts";
export { tryCanary, type CanaryReport } from "./run/try-canary.ts";
export { Tools } from "./ladder/tools.ts";
export { untestedError } from "./ladder/untested.ts";
export { orderFileOf } from "./sources/attachments.ts";
export { envFilesLeftOut, findCopies } from "./sources/copies.ts";
export { decompose, jsonText, putInOrder, type Proposal } from "./sources/decompose.ts";
export { readGuidance, usualGuidance } from "./sources/guidance-files.ts";
export { readLessons } from "./sources/lessons.ts";
export { loadPlan } from "./sources/load.ts";
export { planFilesOf } from "./sources/plan-files.ts";
export { parsePlan } from "./sources/plan.ts";
export type { Asked } from "./sources/planner-ask.ts";
export { openPlanner, OverBudget, type Planner } from "./sources/planner.ts";

// Spend.
export { costToday } from "./limits/budget.ts";
export { priceOf } from "./limits/ledger.ts";
export { totalUsage, usageSince } from "./store/calls.ts";

// The Pawl home and its database.
export { Home } from "./home.ts";
export { followBranches } from "./run/follow-branches.ts";
export { followFolder, isWhereLastSeen, markProject } from "./run/follow-folder.ts";
export { openProject } from "./run/open-project.ts";
export { lastEventId, listEvents, runsWithEvents } from "./store/events.ts";
export { releaseHolder } from "./store/eviction.ts";
export { thisProcess } from "./store/holder.ts";
export { tryLock, unlock, withFreeLock, withLock } from "./store/locks.ts";
export { assertOwnedHere, BranchTaken, hasLiveOwner } from "./store/ownership.ts";
export * from "./store/projects.ts";
export type { Persistence } from "./store/record.ts";
export {
  findInputs,
  findRun,
  isAsSeen,
  listRuns,
  listUnfinishedHandovers,
  pageOfRuns,
  setPullRequest,
  setShippedTip,
  type RunRow,
} from "./store/runs.ts";
export * from "./store/servers.ts";
export { Store } from "./store/store.ts";
export type { Handover, Hook, RunMode, Wait } from "./store/stored.ts";
export { countTasks, countTicked, findTask, listTasks } from "./store/tasks.ts";
export { listTickets } from "./store/tickets.ts";

export { matcherOf } from "./globs.ts";
