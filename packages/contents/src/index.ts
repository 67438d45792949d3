export { surroundingsOf } from "./folders.ts";
export { inspectChange } from "./inspect.ts";
export { findLeaks } from "./leaks.ts";
export { maskPatch } from "./mask-patch.ts";
export { withoutCredentials, withoutLeaks, withoutSecrets } from "./mask.ts";
export * from "./tool-folders.ts";
export {
  describeIgnored,
  judgeContents,
  type IgnoredFile,
  type Leak,
  type Unfit,
} from "./unfit.ts";
