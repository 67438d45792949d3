import type { Verifier } from "@pawl/engine";
import { detect } from "./detect/detect.ts";
import { run } from "./run.ts";

export const verifier: Verifier = { detect, run };
