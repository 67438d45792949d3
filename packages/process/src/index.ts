export { digest, slug, uniqueSlug } from "./digest.ts";
export { findProgram } from "./find-program.ts";
export { currentProcess, isAlive, type ProcessIdentity } from "./identity.ts";
export { markerVariable, newMarker } from "./marker.ts";
export { missingProgram } from "./missing-program.ts";
export { newerFiles } from "./newer-files.ts";
export { absoluteFolders, isWithin } from "./paths.ts";
export { freePort, isListening } from "./ports.ts";
export { proxyOptions } from "./proxy.ts";
export { replaceFile } from "./replace-file.ts";
export { SandboxError } from "./sandbox/error.ts";
export { isLoopback } from "./sandbox/loopback.ts";
export type { SandboxPolicy } from "./sandbox/policy.ts";
export {
  asText,
  findSecrets,
  secretsInFile,
  secretsInVariables,
  valuesOf,
  type Secret,
} from "./secrets/find.ts";
export { spellingsOf } from "./secrets/forms.ts";
export { secretsInGitSettings } from "./secrets/git-settings.ts";
export { secretsInLargeFile } from "./secrets/large-file.ts";
export { isDistinctive, isPlaceholder, looksRandom } from "./secrets/looks.ts";
export type * from "./spec.ts";
export { supervise } from "./supervise.ts";
export { functionGraceMs, superviseFunction } from "./supervise-function.ts";
export { makeTemporaryFolder, removeTemporaryFolder } from "./temporary-folder.ts";
export { reap } from "./terminate/descendants.ts";
export * from "./text.ts";
export { Wakeup } from "./wakeup.ts";
