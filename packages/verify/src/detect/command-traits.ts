import type { Step } from "./steps.ts";

const WRITES = [
  flag("--(?:write|fix|autofix|fix-suggestions|fix-dangerously|apply|apply-unsafe|in-place)"),
  flag("--(?:updateSnapshot|(?:test-)?update-snapshots?)"),
  toolWith("prettier", "-[lc]?w[lc]?"),
  toolWith("gofmt", "-w"),
  toolWith("jest|vitest|playwright|ava", "(?:-u|--update)(?:=\\S+)?"),
  tool("gts fix|go fmt|phpcbf|spotlessApply|spotless:apply"),
  toolWith("rubocop", "-[aA]|--auto-?correct(?:-all)?"),
  toolWith("clang-format", "-i"),
  /(?:^|[ /])(?:pint(?!.* --test)|php-cs-fixer fix(?!.* --dry-run))(?: |$)/,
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
  toolWith("playwright", "--headed|--debug|--ui-(?:host|port)\\S*"),
  flag("--inspect-(?:brk|wait)"),
  /(?:^| )PWDEBUG=/,
  tool("nodemon|tsc-watch|onchange|chokidar|(?:vitest|tsx|turbo) watch|vitest dev|cypress open"),
];
const OUTSIDE = [
  /(?:^|[ /:])(?:deploy|publish|upload)(?:[A-Z:-]\S*)?(?: |$)|\b(?:semantic-release|release:\w+|sonar\S*)/,
  tool(
    "sudo|ssh|scp|docker|docker-compose|podman|kubectl|helm|terraform|aws|gcloud|vercel|netlify|wrangler|gh",
  ),
  tool("codecov|coveralls|twine|(?:git|gem|nuget) push"),
];
const LAUNCHERS = /^(?:(?:\w+=\S*|cross-env|env|npx|bunx|(?:npm|pnpm|yarn) exec|c8|nyc|-\S+) )*/;
const TOOLS: [Step, RegExp][] = [
  ["format", toolWith("prettier", "--check|--list-different|-[cl]")],
  ["format", tool("biome (?:format|check|ci)")],
  [
    "lint",
    tool("eslint(?! --(?:init|inspect-config|print-config))|oxlint|biome (?:lint|check|ci)"),
  ],
  ["types", tool("tsc|vue-tsc|tsgo|svelte-check|astro check")],
  [
    "test",
    tool("vitest(?! (?:bench|list|init))|jest(?:\\.js)?(?! --clearCache)|node(?: \\S+)* --test"),
  ],
  ["e2e", tool("playwright test(?!.* --list)")],
];

/** The kinds of check that a simple command makes, going by the tool that it runs. */
export function stepsOf(command: string): Step[] {
  return TOOLS.filter(([, pattern]) => pattern.test(command)).map(([step]) => step);
}

/** Whether a checking tool is the program, and not an argument as in `rm -r .cache/jest`. */
export function startsCheck(command: string): boolean {
  const call = command.replace(LAUNCHERS, "");
  return TOOLS.some(([, pattern]) => pattern.exec(call)?.index === 0);
}

export function rewritesFiles(command: string): boolean {
  if (WRITES.some((pattern) => pattern.test(command))) return true;
  return WRITES_UNLESS_CHECKING.test(command) && !checksFormat(command);
}

/** Whether a command deploys, publishes, or needs a service or a login. */
export function reachesOutside(command: string): boolean {
  return !command.startsWith("echo ") && OUTSIDE.some((pattern) => pattern.test(command));
}

export function checksFormat(command: string): boolean {
  return CHECKS.some((pattern) => pattern.test(command));
}

/**
 * Whether a command waits for a file to change, or for a person. Only explicit flags count, since
 * tools that watch by default do not do so under `CI=true` with no terminal.
 */
export function watches(command: string): boolean {
  return WATCHES.some((pattern) => pattern.test(command));
}

function flag(names: string): RegExp {
  return new RegExp(` ${names}(?![ =]false\\b)(?:[ =]|$)`);
}

function tool(names: string): RegExp {
  return new RegExp(`(?:^|[ /])(?:${names})(?: |$)`);
}

/** A short flag is matched together with its tool, since it means something different to each. */
function toolWith(names: string, flags: string): RegExp {
  return tool(`(?:${names})(?: \\S+)* (?:${flags})`);
}
