// What the engine needs from an agent, a verifier and a runner.
export * from "./agent.ts";
export type * from "./clock.ts";
export { changeRef, runMarker, taskFolderOf } from "./request-ids.ts";
export * from "./runner.ts";
export * from "./verifier.ts";
