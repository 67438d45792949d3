import type { Verifier } from "@pawl/engine/ports";
import { readsChanged } from "./command/narrowing.ts";
import { detect } from "./detect/detect.ts";
import { hasManifest } from "./detect/ecosystems.ts";
import { completeSetup } from "./detect/setup-inputs.ts";
import { guard } from "./guard/guard.ts";
import { run } from "./run.ts";
import { sandboxedSmoke } from "./smoke/sandboxed.ts";
import { smoke } from "./smoke/smoke.ts";

export { MAX_DIAGNOSTICS } from "./diagnostics/parser.ts";
export { findBrowser } from "./smoke/find-browser.ts";
export { TapReader, type TestPoint } from "./tap-reader.ts";

export const verifier: Verifier = {
  completeSetup,
  detect,
  guard,
  hasManifest,
  readsChanged,
  run(command, call) {
    if (!call.smoke) return run(command, call);
    return call.supervision.sandbox ? sandboxedSmoke(command, call) : smoke(command, call);
  },
};
