import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { installProgram, pathWith, type Setting } from "./install.ts";

export function installCodex(): Promise<string> {
  return installProgram({ name: "codex", package: "@openai/codex", version: "0.177.3", quiet: {} });
}

/** A whole environment, with nothing of the user's. It writes Codex's settings into `home`. */
export function codexEnvironment(options: Setting): Record<string, string> {
  const folder = path.join(options.home, ".codex");
  mkdirSync(folder, { recursive: true });
  writeFileSync(
    path.join(folder, "config.toml"),
    `model_provider = "scripted"
check_for_update_on_startup = false
analytics.enabled = false
feedback.enabled = false
features.plugins = false
features.apps = false

[model_providers.scripted]
name = "scripted"
base_url = "${options.url}/v1"
env_key = "OPENAI_API_KEY"
wire_api = "responses"
`,
  );
  return {
    PATH: pathWith(options.bin),
    HOME: options.home,
    OPENAI_API_KEY: "dummy",
    // Tells Pawl's sandbox which host to let through.
    OPENAI_BASE_URL: `${options.url}/v1`,
  };
}
