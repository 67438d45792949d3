export {
  BranchTaken,
  Overtaken,
  sizeOfLog,
  type AttemptLog,
  type ClusterSettings,
} from "@pawl/engine";
export { plainName, refName, runOptionsSchema } from "../config/run-options.ts";
export { shipSchema, webhookUrl } from "../config/service-keys.ts";
export type { Caller } from "../tokens.ts";
export type { CallerView } from "./caller-view.ts";
export type { ServiceLog } from "./log.ts";
export { Refusal } from "./refusal.ts";
export { openService, type Service, type ServiceOptions } from "./service.ts";
