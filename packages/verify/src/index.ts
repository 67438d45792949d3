import type { Verifier } from "@pawl/engine/ports";
import { brokenText } from "./code/broken-text.ts";
import { checksDigest } from "./code/checks-digest.ts";
import { findOtherCopy } from "./code/other-copy.ts";
import { isCode, isSource, sortCode } from "./code/sort-code.ts";
import { readsChanged } from "./command/narrowing.ts";
import { detect } from "./detect/detect.ts";
import { hasManifest } from "./detect/ecosystems.ts";
import { completeSetup } from "./detect/setup-inputs.ts";
import { guard } from "./guard/guard.ts";
import { runWithHalves } from "./halves/run-halves.ts";
import { sandboxedSmoke } from "./smoke/sandboxed.ts";
import { smoke } from "./smoke/smoke.ts";

export { MAX_DIAGNOSTICS } from "./diagnostics/parser.ts";
export { findBrowser } from "./smoke/find-browser.ts";
export { TapReader, type TestPoint } from "./tap-reader.ts";

export const verifier: Verifier = {
  code: { brokenText, checksDigest, findOtherCopy, isCode, isSource, sort: sortCode },
  completeSetup,
  detect,
  guard,
  hasManifest,
  readsChanged,
  run(command, call) {
    if (!call.smoke) return runWithHalves(command, call);
    return call.supervision.sandbox ? sandboxedSmoke(command, call) : smoke(command, call);
  },
};
