export { DEFERRAL_CURE, describeDeferral } from "./deferred.ts";
export { parseDuration } from "./duration.ts";
export { PlanError } from "./error.ts";
export { markDone, markOpen, planMarker } from "./mark.ts";
export type { KnownTask, Plan, PlanTask } from "./plan.ts";
export { readPlan } from "./read.ts";
export type { SpecReader } from "./reading.ts";
export { followOrder, readOrder, type OrderEntry } from "./order.ts";
export { groupBy } from "./group-by.ts";
