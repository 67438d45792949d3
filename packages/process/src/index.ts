export { findProgram } from "./find-program.ts";
export { currentProcess, isAlive, type ProcessIdentity } from "./identity.ts";
export { markerVariable, newMarker } from "./marker.ts";
export { missingProgram } from "./missing-program.ts";
export { findSecrets } from "./secrets/find.ts";
export type * from "./spec.ts";
export { supervise } from "./supervise.ts";
export { reap } from "./terminate/reap.ts";
export * from "./text.ts";
