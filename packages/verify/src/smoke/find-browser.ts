import { type Environment, findProgram } from "@pawl/process";
import browsers from "./browsers.json" with { type: "json" };

/** The absolute path of the Chromium that a smoke rung would use, or null. */
export async function findBrowser(env: Environment): Promise<string | null> {
  // There is no fallback for a wrong setting, so that the user notices it.
  if (env.PAWL_BROWSER) return findProgram(env.PAWL_BROWSER, env);
  for (const name of browsers) {
    const found = await findProgram(name, env);
    if (found !== null) return found;
  }
  const { chromium } = await import("playwright-core");
  return findProgram(chromium.executablePath(), env);
}
