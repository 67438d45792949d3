export { parseDuration } from "./duration.ts";
export { PlanError } from "./error.ts";
export type { KnownTask, Plan, PlanTask } from "./plan.ts";
