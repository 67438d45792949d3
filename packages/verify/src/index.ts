import type { Verifier } from "@pawl/engine/ports";
import { brokenText } from "./code/broken-text.ts";
import { checksDigest } from "./code/checks-digest.ts";
import { findOtherCopy } from "./code/other-copy.ts";
import { isCode, isSource, sortCode } from "./code/sort-code.ts";
import { readsChanged } from "./command/narrowing.ts";
import { withSight } from "./command/widen.ts";
import { detect } from "./detect/detect.ts";
import { hasManifest } from "./detect/ecosystems.ts";
import { lostRungs } from "./detect/lost-rungs.ts";
import { completeSetup } from "./detect/setup-inputs.ts";
import { untestedParts } from "./detect/untested.ts";
import { guard } from "./guard/guard.ts";
import { separate } from "./guard/separate.ts";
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
  guard: async (change) => [...(await guard(change)), ...(await lostRungs(change))],
  hasManifest,
  readsChanged,
  separate,
  untestedParts,
  async run(command, call) {
    if (!call.smoke) return runWithHalves(await withSight(command, call.cwd), call);
    return call.supervision.sandbox ? sandboxedSmoke(command, call) : smoke(command, call);
  },
};
