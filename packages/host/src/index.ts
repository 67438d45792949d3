export { isBusy } from "@pawl/engine";
export { PawlError } from "@pawl/errors";
export type {
  AttemptReport,
  Blocked,
  Diff,
  Failures,
  LiveProgress,
  LogChunk,
  LoggedEvent,
  Merged,
  Outcome,
  RunListener,
  RunResult,
  RunStatus,
  SliceStatus,
  Synced,
  TaskReport,
  TaskStatus,
  Waiting,
} from "@pawl/engine";
export { trackerQueryOf, type Rung, type Spend, type Usage } from "@pawl/engine/ports";
export { parseDuration, type PlanTask } from "@pawl/plan";
export { parseConfig, type Config } from "./config/index.ts";
export type { Custom } from "./parts.ts";
export { diagnose, type Diagnosis } from "./doctor/doctor.ts";
export { initConfig } from "./init/init.ts";
export { openHost, type Host, type HostOptions, type Steering } from "./host.ts";
export type { LiveRun, Preview } from "./start/launch.ts";
export type { Opening } from "./start/opening.ts";
export type { RunRequest } from "./start/prepare.ts";
export type { Collected } from "./gc/gc.ts";
export type { Token } from "./tokens.ts";
export type { RunSelector } from "./select.ts";
export { readTasks, type TaskList } from "./tasks.ts";
export type { CanaryTried } from "./verify-canary.ts";
export type { Verified } from "./verify.ts";
export type { FannedOut, FanOutRequest } from "./fan-out/fan-out.ts";
export type { ItemSource } from "./fan-out/sources.ts";
export type { Planned } from "./planning/plan.ts";
export { describeProof, doubtfulFirst, isDoubtful } from "./proof.ts";
export { describeProgress, progressOf, shownState, type ShownState } from "./progress.ts";
export type { HandedIn } from "./by-hand.ts";
export type { TakenBack } from "./undo.ts";
export type { ShipRequest } from "./shipping/ship.ts";
