const WRITES = [
  flag("--(?:write|fix|autofix|fix-suggestions|fix-dangerously|apply|apply-unsafe|in-place)"),
  flag("--(?:updateSnapshot|(?:test-)?update-snapshots?)"),
  toolWith("prettier", "-[lc]?w[lc]?"),
  toolWith("gofmt", "-w"),
  toolWith("jest|vitest|playwright|ava", "-u|--update"),
  tool("gts fix"),
];
const WRITES_UNLESS_CHECKING = tool(
  "(?:dprint|deno|cargo) fmt|ruff format|oxfmt|black|pretty-quick",
);
const CHECKS = [
  flag("--(?:check|list-different)"),
  toolWith("prettier", "-[cl]"),
  tool("dprint check|biome (?:format|check|ci)"),
];
const WATCHES = [
  flag("--(?:watch|watchAll|watch-all|watch-path)"),
  toolWith("tsc|vue-tsc|tsgo|vitest|mocha|ava|rollup|webpack|babel|swc|vite|tsdown", "-w"),
  toolWith("vitest|playwright", "--ui(?! \\w)"),
  tool("nodemon|tsc-watch|onchange|chokidar|(?:vitest|tsx|turbo) watch|vitest dev|cypress open"),
];

export function rewritesFiles(command: string): boolean {
  if (WRITES.some((pattern) => pattern.test(command))) return true;
  return WRITES_UNLESS_CHECKING.test(command) && !checksFormat(command);
}

export function checksFormat(command: string): boolean {
  return CHECKS.some((pattern) => pattern.test(command));
}

/** Only when asked to: tools that watch by default do not under `CI=true` with no terminal. */
export function watches(command: string): boolean {
  return WATCHES.some((pattern) => pattern.test(command));
}

function flag(names: string): RegExp {
  return new RegExp(` ${names}(?![ =]false\\b)(?:[ =]|$)`);
}

function tool(names: string): RegExp {
  return new RegExp(`(?:^|[ /])(?:${names})(?: |$)`);
}

/** For short flags, which mean something else to every tool. */
function toolWith(names: string, flags: string): RegExp {
  return tool(`(?:${names})(?: \\S+)* (?:${flags})`);
}
