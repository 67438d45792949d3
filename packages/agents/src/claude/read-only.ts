import { withoutOptions } from "../user-args.ts";

const tools = "Read,Glob,Grep";

/** `--tools` covers only the built-in tools, so MCP servers are shut out too. */
const restrictions = ["--tools", tools, "--allowedTools", tools, "--strict-mcp-config"];

/** Lists of tools add up instead of replacing each other, so the user's have to go. */
const grantsMore = [
  "--tools",
  "--allowedTools",
  "--allowed-tools",
  "--mcp-config",
  "--permission-mode",
  "--permission-prompt-tool",
  "--dangerously-skip-permissions",
  "--allow-dangerously-skip-permissions",
  "--plugin-dir",
  "--plugin-url",
  "--agent",
  "--agents",
  "--chrome",
];

/** The user's arguments, changed so that the session can look at files and do nothing else. */
export function readOnlyArgs(args: string[]): string[] {
  return [...restrictions, ...withoutOptions(args, grantsMore)];
}
