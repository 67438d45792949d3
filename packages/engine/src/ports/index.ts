// What the engine needs from an agent, a verifier and a runner.
export * from "./agent.ts";
export * from "./agent-choice.ts";
export type * from "./clock.ts";
export * from "./custom-rung.ts";
export { markOf } from "./failure-identity.ts";
export { changeRef } from "./request-ids.ts";
export * from "./runner.ts";
export type * from "./verifier.ts";
