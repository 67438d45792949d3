import path from "node:path";
import { cache, installProgram, pathWith, type Setting } from "./install.ts";

const quiet = {
  COPILOT_AUTO_UPDATE: "false",
  COPILOT_OFFLINE: "true",
  // It unpacks over 200 MB on its first start, which tests should share.
  XDG_CACHE_HOME: path.join(cache, "copilot-unpacked"),
};

export function installCopilot(): Promise<string> {
  return installProgram({ name: "copilot", package: "@github/copilot", version: "1.0.102", quiet });
}

/** A whole environment, with nothing of the user's: no login, no settings and no real key. */
export function copilotEnvironment(options: Setting): Record<string, string> {
  return {
    ...quiet,
    PATH: pathWith(options.bin),
    HOME: options.home,
    COPILOT_MODEL: "claude-sonnet-4.6",
    COPILOT_PROVIDER_TYPE: "anthropic",
    COPILOT_PROVIDER_BASE_URL: options.url,
    COPILOT_PROVIDER_API_KEY: "dummy",
  };
}
