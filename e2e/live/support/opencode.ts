import { installProgram, pathWith, type Setting } from "./install.ts";

const quiet = {
  OPENCODE_DISABLE_AUTOUPDATE: "1",
  OPENCODE_DISABLE_DEFAULT_PLUGINS: "1",
  OPENCODE_DISABLE_LSP_DOWNLOAD: "1",
  OPENCODE_DISABLE_MODELS_FETCH: "1",
  OPENCODE_PURE: "1",
  // It tries an npm install into each new config folder, and carries on when that fails.
  npm_config_offline: "true",
};

export function installOpenCode(): Promise<string> {
  return installProgram({ name: "opencode", package: "opencode-ai", version: "1.19.5", quiet });
}

/** A whole environment, with nothing of the user's: no login, no settings and no real key. */
export function openCodeEnvironment(options: Setting): Record<string, string> {
  return {
    ...quiet,
    PATH: pathWith(options.bin),
    HOME: options.home,
    OPENCODE_CONFIG_CONTENT: JSON.stringify({
      share: "disabled",
      model: "anthropic/claude-sonnet-4-6",
      enabled_providers: ["anthropic"],
      provider: { anthropic: { options: { baseURL: `${options.url}/v1`, apiKey: "dummy" } } },
    }),
  };
}
