export type { RunSummary } from "@pawl/engine";
export { plainName, runOptionsSchema } from "../config/run-options.ts";
export { isOwnAgent, withoutOuterSession } from "./caller.ts";
export { openDelegate, type Delegate } from "./delegate.ts";
export type { Order } from "./order.ts";
export type { Taken } from "./take.ts";
