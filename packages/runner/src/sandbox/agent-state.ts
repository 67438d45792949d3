import { existsSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import path from "node:path";
import { words } from "@pawl/contents";

/** The files in an agent's state that it would run or obey next time, perhaps with no sandbox. */
const settings = words(`
  settings.json settings.local.json config.toml opencode.json opencode.jsonc
  hooks hooks.json mcp.json mcp-config.json .env rules policies
  plugin plugins extensions commands agents skills tool tools bin local
  CLAUDE.md AGENTS.md GEMINI.md
`);
/** Only a file that exists can be made read-only, so the one that holds hooks is made empty. */
const mainSettings: Record<string, [name: string, text: string]> = {
  ".claude": ["settings.json", "{}\n"],
  ".gemini": ["settings.json", "{}\n"],
  ".codex": ["config.toml", ""],
};

/** Makes the folders for an agent's state, which the agent cannot make inside the sandbox. */
export async function makeState(state: readonly string[]): Promise<void> {
  for (const folder of state.filter((entry) => path.extname(entry) === "")) {
    // If that fails, the agent will say what it lacks.
    await mkdir(folder, { recursive: true, mode: 0o700 }).catch(() => {});
    const [name, text = ""] = mainSettings[path.basename(folder)] ?? [];
    if (name) await writeFile(path.join(folder, name), text, { flag: "wx" }).catch(() => {});
  }
}

/** The parts of that state that stay read-only. */
export function settingsIn(state: readonly string[]): string[] {
  return state
    .flatMap((entry) =>
      // It lists the MCP servers that Claude Code starts.
      entry.endsWith("/.claude.json") ? entry : settings.map((name) => path.join(entry, name)),
    )
    .filter((file) => existsSync(file));
}
