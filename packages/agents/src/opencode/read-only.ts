import { existsSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import type { Environment } from "@pawl/process";
import { withoutOptions } from "../user-args.ts";

export const autoOptions = ["--auto", "--no-auto"];

const agentName = "pawl-read-only";

/** An agent's own rules come after all others, and the last rule that matches wins. */
const permission = {
  "*": "deny",
  read: { "*": "allow", "*.env": "deny", "*.env.*": "deny", "*.env.example": "allow" },
  glob: "allow",
  grep: "allow",
  list: "allow",
};

export function readOnlyArgs(args: string[]): string[] {
  const grantsMore = [...autoOptions, "--agent", "--attach", "--command"];
  return ["--agent", agentName, ...withoutOptions(args, grantsMore)];
}

/** Adds the read-only agent to the settings that the user may have in the same variable. */
export function readOnlyEnvironment(env: Environment, cwd: string): Environment {
  const config = env.OPENCODE_CONFIG_CONTENT?.trim() || "{}";
  // The text may hold comments and `{env:NAME}`, so it is extended as text. `mode` is another way
  // to declare a primary agent, and keeps ours clear of the user's `agent` key.
  const entry = `"mode":${JSON.stringify({ [agentName]: { permission } })},`;
  const opening = /^(?:\s|\/\/.*\n|\/\*[^]*?\*\/)*\{/;
  return {
    OPENCODE_CONFIG_CONTENT: config.replace(opening, (start) => start + entry),
    // If OpenCode does not find that agent it uses its default one, which must not write either.
    OPENCODE_PERMISSION: JSON.stringify({ edit: "deny", bash: "deny", task: "deny" }),
    // This is set only if the project has plugins, since it also turns off the user's, which may
    // sign them in.
    ...(hasPlugins(cwd) && { OPENCODE_PURE: "1" }),
  };
}

/** A plugin is OpenCode's kind of hook. */
function hasPlugins(project: string): boolean {
  const own = path.join(project, ".opencode");
  const settings = [project, own].flatMap((folder) =>
    ["opencode.json", "opencode.jsonc"].map((name) => path.join(folder, name)),
  );
  return (
    ["plugin", "plugins"].some((name) => existsSync(path.join(own, name))) ||
    settings.some((file) => /"plugins?"\s*:\s*\[\s*[^\s\]]/.test(textOf(file)))
  );
}

function textOf(file: string): string {
  // The agent could have put a pipe there.
  return existsSync(file) && statSync(file).isFile() ? readFileSync(file, "utf8") : "";
}
