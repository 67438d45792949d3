import { verifier } from "@pawl/verify";
import { filesIn } from "./wiring/checkout-files.ts";

/** The commands that would make this folder usable, for a project that names none. */
export async function detectSetup(folder: string): Promise<string[]> {
  const { setup } = await verifier.detect(filesIn(folder));
  return setup.map((step) => step.run);
}
