export { describeFailure, PawlError } from "@pawl/engine";
export type {
  Activity,
  AttemptReport,
  Blocked,
  Collected,
  Command,
  Diff,
  Failure,
  Flag,
  LiveProgress,
  LogChunk,
  LoggedEvent,
  Merged,
  News,
  Outcome,
  Rung,
  RunListener,
  RunResult,
  RunState,
  RunStatus,
  RunSummary,
  Spend,
  StopReason,
  Synced,
  TaskReport,
  TaskState,
  TaskStatus,
  Usage,
  Waiting,
} from "@pawl/engine";
export { parseDuration, type PlanTask } from "@pawl/plan";
export { defaults, parseConfig, type Config } from "./config/index.ts";
export type { Custom } from "./wiring/custom.ts";
export { diagnose, type Diagnosis } from "./doctor/doctor.ts";
export { initConfig, type WrittenConfig } from "./init/init.ts";
export { openHost, type Host, type HostOptions } from "./host.ts";
export type { Detached } from "./start/detach.ts";
export type { LiveRun, Preview } from "./start/launch.ts";
export type { Project } from "./projects.ts";
export type { Opening, RunRequest } from "./start/resolve.ts";
export type { Token } from "./tokens.ts";
export type { RunSelector } from "./select.ts";
export { readTasks, type TaskList } from "./tasks.ts";
export type { Verified, VerifiedRung } from "./verify.ts";
export type { FannedOut, FanOutRequest } from "./fan-out/fan-out.ts";
export type { ItemSource } from "./fan-out/sources.ts";
export type { Planned, PlanRequest } from "./planning/plan.ts";
export type { PullRequest } from "./finishing/pull-request.ts";
