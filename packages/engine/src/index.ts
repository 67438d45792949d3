// What the engine needs from others.
export * from "./ports/agent.ts";
export type * from "./ports/clock.ts";
export * from "./ports/custom-rung.ts";
export * from "./ports/runner.ts";
export type * from "./ports/verifier.ts";

// Finding, preparing and starting a run.
export { newerPlanOnBase } from "./start/base.ts";
export { queueRun, stopUnowned, type Handover } from "./start/handover.ts";
export { locateRun, newRunId, type RunWish } from "./start/locate.ts";
export type { Outcome, RunResult } from "./start/outcome.ts";
export { despiteRivals, Overtaken } from "./start/overtaken.ts";
export { prepareRun, type PreparedRun } from "./start/prepare.ts";
export { startRun, type Kept, type RunListener, type StartedRun } from "./start/start.ts";
export { orderFileOf } from "./inputs/attachments.ts";
export { envFilesLeftOut, findCopies } from "./inputs/copies.ts";
export { readGuidance, usualGuidance } from "./inputs/guidance-files.ts";
export { readLessons } from "./inputs/lessons.ts";
export { loadPlan, parsePlan } from "./inputs/plan-file.ts";
export type { RunSettings } from "./run/settings.ts";
export { Tools } from "./run/tools.ts";
export { promptFor } from "./attempt/briefing.ts";
export { expectedOrder } from "./loop/schedule.ts";

// Following and steering it.
export type * from "./run/events.ts";
export { runIntent } from "./run/machine.ts";
export { assertOwnedHere, BranchTaken, hasLiveOwner } from "./run/ownership.ts";
export { readStatus, type RunStatus, type TaskStatus } from "./run/status.ts";
export { readSummary, type RunSummary } from "./run/summary.ts";
export { withUnownedRun } from "./run/unowned.ts";
export type { Blocked } from "./task/context.ts";
export type * from "./task/events.ts";
export { taskState } from "./task/machine.ts";
export { isSettled, type Task } from "./task/task.ts";
export type { RunMode } from "./strategy/mode.ts";
export type { Command } from "./steering/command.ts";
export { sendCommand } from "./steering/send.ts";
export type { Hook, News } from "./news/news.ts";

// Looking back on it, and finishing it.
export { AttemptFiles } from "./history/attempt-files.ts";
export { AttemptLog, sizeOfLog } from "./history/attempt-log.ts";
export { readDiff, type Diff } from "./history/diff.ts";
export { readLogs, type LogChunk } from "./history/logs.ts";
export { readTaskReport, type AttemptReport, type TaskReport } from "./history/task-report.ts";
export { collectGarbage, type Collected } from "./finishing/gc.ts";
export { mergeRun, type Merged } from "./finishing/merge.ts";
export { findMergedInto } from "./finishing/merged-into.ts";
export { pushForReview } from "./finishing/push-for-review.ts";

// Calling agents: planning, spend, and the slots that the host shares.
export type { Asked, Planner } from "./planning/ask.ts";
export { decompose, type Proposal } from "./planning/decompose.ts";
export { putInOrder } from "./planning/order.ts";
export { jsonText } from "./planning/plan-text.ts";
export { awaitAgent } from "./calls/availability.ts";
export { allowanceOf, stopForBudget, tokensOf } from "./calls/budget.ts";
export { labelOf, type AgentChoices, type Role } from "./calls/choice.ts";
export { enterCall } from "./calls/ledger.ts";
export { priceOf, type Spend } from "./calls/price.ts";
export type { Wait } from "./calls/wait.ts";
export { HostSlots } from "./slots/host-slots.ts";
export { costToday, dailyCapReached, type HostLimits } from "./slots/limits.ts";
export { SlottedRunner } from "./slots/slotted-runner.ts";

// The local runner, and the parts of it that workers and `pawl verify` use.
export { changeRef, keepChange } from "./runner/capture.ts";
export { inheritedEnvironment } from "./runner/environment.ts";
export { climbInPlace } from "./runner/in-place.ts";
export { LocalRunner } from "./runner/local-runner.ts";
export { assertSandboxStarts } from "./runner/sandbox/probe.ts";
export { readProjectRegistry, writeProjectRegistry } from "./runner/sandbox/registries.ts";
export { secretsOf } from "./runner/secrets.ts";
export { readState, writeState } from "./runner/state-file.ts";
export { readUncaptured } from "./runner/uncaptured.ts";
export { judge } from "./ladder/judge.ts";

// Git.
export { fetchBase, firstCommit, resolveBase } from "./git/base.ts";
export {
  isWholeChild,
  layoutOf,
  unpackBundle,
  writeBundle,
  type Layout,
  type Range,
} from "./git/bundle.ts";
export { trackedFiles } from "./git/checkout.ts";
export { assertCanSign, userAuthor } from "./git/commits.ts";
export { Git } from "./git/git.ts";
export { assertLfsWorks, usesLfs } from "./git/lfs.ts";
export {
  exportLfsObject,
  importLfsObject,
  lfsContentOf,
  type LfsObject,
} from "./git/lfs-objects.ts";
export { fillMirror, openMirror, setSettings } from "./git/mirror.ts";
export { treeOf } from "./git/objects.ts";
export { resolveCommit, updateRefs } from "./git/refs.ts";
export { defaultRemote, servedBase } from "./git/remote.ts";
export { assertGitVersion, openRepository, type Repository } from "./git/repository.ts";
export { bundleOffer, offerSubmodules, tipsOf, type Offer } from "./git/submodules/offer.ts";
export { takeOffer } from "./git/submodules/take-offer.ts";
export { readFileAt } from "./git/trees.ts";

// The database.
export { totalUsage, usageSince } from "./store/calls.ts";
export { lastEventId, listEvents, runsWithNews } from "./store/events.ts";
export { releaseHolder } from "./store/eviction.ts";
export { thisProcess } from "./store/holder.ts";
export * from "./store/jobs.ts";
export { withFreeLock, withLock } from "./store/locks.ts";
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

// Errors, paths and other small things.
export { digest, slug } from "./digest.ts";
export { asPawlError } from "./disk-full.ts";
export { PawlError } from "./error.ts";
export { matcherOf } from "./globs.ts";
export { Home } from "./home.ts";
export { Wakeup } from "./wakeup.ts";
