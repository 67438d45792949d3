export { PawlError, type ErrorKind } from "./error.ts";
export * from "./ports/agent.ts";
export type * from "./ports/runner.ts";
export type * from "./ports/verifier.ts";
export type * from "./run/events.ts";
export type { RunStatus, TaskStatus } from "./run/status.ts";
export type * from "./task/events.ts";
export { describeFailure, type Failure } from "./task/failure.ts";
