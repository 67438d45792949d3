import { createHash } from "node:crypto";

const here = new URL(".", import.meta.url).href;

/** The frames that led here, innermost first and awaiting callers included, without the preload's. */
export function callers() {
  // oxlint-disable-next-line typescript/unbound-method -- only kept to be put back
  const { prepareStackTrace, stackTraceLimit } = Error;
  Object.assign(Error, { prepareStackTrace: (_, frames) => frames, stackTraceLimit: Infinity });
  const { stack } = new Error();
  Object.assign(Error, { prepareStackTrace, stackTraceLimit });
  return stack.filter((frame) => frame.getFileName()?.startsWith(here) === false);
}

export function isNodes(frame) {
  return frame.getFileName().startsWith("node:");
}

/** The same for every call that comes the same way. The names are for people, the digest is exact. */
export function siteOf(what, frames) {
  const own = frames.filter((frame) => !isNodes(frame));
  const lines = own.map((frame) => `${frame.getFileName()}:${frame.getLineNumber()}`);
  const digest = createHash("sha1").update(lines.join()).digest("hex").slice(0, 8);
  const names = own.map((frame) => frame.getFunctionName()).filter(Boolean);
  return `${what} in ${names.join(" < ")} #${digest}`;
}
