import { installProgram, pathWith, type Setting } from "./install.ts";

const quiet = {
  CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
  DISABLE_AUTOUPDATER: "1",
  DISABLE_ERROR_REPORTING: "1",
  DISABLE_TELEMETRY: "1",
};

export function installClaude(): Promise<string> {
  return installProgram({
    name: "claude",
    package: "@anthropic-ai/claude-code",
    version: "2.1.358",
    quiet,
  });
}

/** A whole environment, with nothing of the user's: no login, no settings and no real key. */
export function claudeEnvironment(options: Setting): Record<string, string> {
  return {
    ...quiet,
    PATH: pathWith(options.bin),
    HOME: options.home,
    ANTHROPIC_BASE_URL: options.url,
    ANTHROPIC_API_KEY: "dummy",
  };
}
