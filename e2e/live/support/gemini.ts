import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { installProgram, pathWith, type Setting } from "./install.ts";

const quiet = { GEMINI_TELEMETRY_ENABLED: "false" };

const settings = {
  security: { auth: { selectedType: "gemini-api-key" } },
  privacy: { usageStatisticsEnabled: false },
  telemetry: { enabled: false },
  general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
};

export function installGemini(): Promise<string> {
  return installProgram({
    name: "gemini",
    package: "@google/gemini-cli",
    version: "0.72.0",
    quiet,
  });
}

/** A whole environment, with nothing of the user's. Writes the settings that it needs in `home`. */
export function geminiEnvironment(options: Setting): Record<string, string> {
  const folder = path.join(options.home, ".gemini");
  mkdirSync(folder, { recursive: true });
  writeFileSync(path.join(folder, "settings.json"), JSON.stringify(settings));
  return {
    ...quiet,
    PATH: pathWith(options.bin),
    HOME: options.home,
    GOOGLE_GEMINI_BASE_URL: options.url,
    GEMINI_API_KEY: "dummy",
  };
}
