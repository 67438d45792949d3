// What the engine needs from an agent, a verifier, a runner, a forge and a tracker.
export * from "./agent.ts";
export type * from "./clock.ts";
export * from "./forge.ts";
export * from "./commit-subject.ts";
export { changeRef, runMarker, taskFolderOf } from "./request-ids.ts";
export * from "./runner.ts";
export * from "./verifier.ts";
export * from "./tracker.ts";
