const tools = "Read,Glob,Grep";

/** `--tools` covers only the built-in tools, so MCP servers are shut out too. */
const restrictions = ["--tools", tools, "--allowedTools", tools, "--strict-mcp-config"];

/** Lists of tools add up instead of replacing each other, so the user's have to go. */
const grantsMore =
  /^--(tools|allowedTools|allowed-tools|mcp-config|permission-mode|permission-prompt-tool|(allow-)?dangerously-skip-permissions|plugin-dir|plugin-url|agents?|chrome)(=|$)/;

/** The user's arguments, changed so that the session can look at files and do nothing else. */
export function readOnlyArgs(args: string[]): string[] {
  let isDropping = false;
  const kept = args.filter((arg) => {
    if (arg.startsWith("-")) isDropping = grantsMore.test(arg);
    return !isDropping;
  });
  return [...restrictions, ...kept];
}
