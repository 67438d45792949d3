import type { Step } from "../steps.ts";

/** One call of a tool that checks. */
export interface Call {
  tool: string;
  step: Step;
  /** The arguments that may change what it checks. Two calls with the same ones check the same. */
  selection: string;
}

interface Tool {
  step: Step;
  /** Matches the call up to its arguments. */
  call: string;
  /** Arguments that leave nothing out. */
  neutral?: string;
  /** Arguments that serve only CI: they write reports, or count on an earlier step. */
  forCi?: string;
}

const VALUE = String.raw`[ =:](?:"[^"]*"|'[^']*'|[^\s-]\S*)`;
const ALWAYS_NEUTRAL = String.raw`--verbose|-v+|--(?:no-)?colou?rs?(?:=\S+)?|--ci|--silent|--quiet|-q|--`;
const JS_NEUTRAL = String.raw`run|--run|--coverage(?:[.=]\S+)?|--runInBand|-i|--(?:maxWorkers|reporters?)${VALUE}|--watch(?:All)?=false|--passWithNoTests`;
const PHP_TESTS = {
  neutral: String.raw`--testdox|--parallel|--no-coverage|--fail-on-\S+|--display-\S+`,
  forCi: String.raw`--(?:coverage-(?:clover|html|xml|cobertura|php)|log-junit)${VALUE}|--coverage(?:-text)?|--min=\S+`,
};

const TOOLS: Record<string, Tool> = {
  vitest: { step: "test", call: "vitest(?! bench)", neutral: JS_NEUTRAL },
  jest: { step: "test", call: "jest", neutral: JS_NEUTRAL },
  mocha: { step: "test", call: "_?mocha", neutral: `(?:--reporter|-R)${VALUE}` },
  ava: { step: "test", call: "ava" },
  "node-test": { step: "test", call: String.raw`node(?: \S+)* --test` },
  playwright: { step: "e2e", call: "playwright test" },
  prettier: { step: "format", call: "prettier(?=.* (?:--check|-c|--list-different|-l)(?: |$))" },
  biome: { step: "lint", call: "biome (?:lint|check|ci)" },
  eslint: { step: "lint", call: "eslint" },
  oxlint: { step: "lint", call: "oxlint" },
  stylelint: { step: "lint", call: "stylelint" },
  knip: { step: "lint", call: "knip" },
  tsc: { step: "types", call: "(?:vue-)?tsc(?=.* --noEmit)" },
  pytest: {
    step: "test",
    call: "pytest",
    neutral: String.raw`-r[a-zA-Z]+|-s|--(?:tb|durations)${VALUE}|--strict-\S+|--doctest-modules`,
    forCi: String.raw`--cov-branch|--cov-append|--cov(?:-[a-z-]+)?(?:${VALUE})?|--junit-?xml${VALUE}|-n${VALUE}`,
  },
  unittest: { step: "test", call: "-m unittest" },
  "django-test": {
    step: "test",
    call: String.raw`manage\.py test`,
    neutral: "--no-?input|--parallel",
  },
  ruff: { step: "lint", call: "ruff check", forCi: `--output-format${VALUE}` },
  "ruff-format": { step: "format", call: "ruff format(?=.* --(?:check|diff))" },
  black: { step: "format", call: "black(?=.* --check)" },
  flake8: { step: "lint", call: "flake8" },
  mypy: { step: "types", call: "mypy" },
  pyright: { step: "types", call: "pyright" },
  "go-test": {
    step: "test",
    call: "go test",
    neutral: `--?race|-cover|-(?:count|timeout|shuffle|p|parallel)${VALUE}`,
    forCi: `--?cover(?:profile|mode|pkg)${VALUE}|-json`,
  },
  "go-vet": { step: "lint", call: "go vet" },
  "cargo-test": {
    step: "test",
    call: "cargo test",
    neutral: `--locked|--all-features|--features${VALUE}|--no-fail-fast|--nocapture`,
  },
  "cargo-fmt": { step: "format", call: "cargo fmt(?=.* --check)" },
  clippy: { step: "lint", call: "cargo clippy" },
  "maven-test": {
    step: "test",
    call: "mvnw?(?=.* (?:test|package|verify)(?: |$))",
    neutral: String.raw`clean|compile|test|package|verify|(?:source|javadoc|jacoco):\S+|\w+:check|-[BVeU]|-ntp|-fae|--(?:batch-mode|no-transfer-progress|show-version|errors|fail-at-end|update-snapshots)|(?:-f|--file) pom\.xml|-D(?:style\.color|gpg\.skip|maven\.javadoc\.skip)\S*`,
  },
  "gradle-check": {
    step: "test",
    call: "gradlew?(?=.* (?:test|check|build)(?: |$))",
    neutral: String.raw`clean|assemble|test|check|build|-[Ssi]|--(?:stacktrace|info|continue|no-daemon|parallel)|--(?:console|warning-mode)${VALUE}`,
    forCi: "--scan|--refresh-dependencies",
  },
  "dotnet-test": {
    step: "test",
    call: "dotnet test",
    neutral: `(?:-c|--configuration)${VALUE}|--nologo`,
    forCi: `--no-(?:build|restore)|(?:--collect|--logger|-l|--results-directory|--verbosity|-v)${VALUE}`,
  },
  "dotnet-format": {
    step: "format",
    call: "dotnet format(?=.* --verify-no-changes)",
    forCi: "--no-restore",
  },
  rspec: { step: "test", call: "rspec", forCi: `(?:--format|-f|--out)${VALUE}` },
  "rake-test": { step: "test", call: "rake test" },
  "rake-spec": { step: "test", call: "rake spec" },
  "rails-test": { step: "test", call: "rails test" },
  rubocop: {
    step: "lint",
    call: "rubocop|standardrb|rake standard",
    forCi: `(?:--format|-f)${VALUE}`,
  },
  phpunit: { step: "test", call: "(?:simple-)?phpunit|pest|artisan test", ...PHP_TESTS },
  phpcs: { step: "lint", call: "phpcs" },
  pint: { step: "format", call: "pint(?=.* --test)" },
  "php-cs-fixer": { step: "format", call: "php-cs-fixer (?:check|fix(?=.* --dry-run))" },
  phpstan: { step: "types", call: "phpstan", forCi: `--error-format${VALUE}` },
  psalm: { step: "types", call: "psalm", forCi: `--shepherd|--output-format${VALUE}` },
  "deno-test": {
    step: "test",
    call: "deno test",
    neutral: String.raw`-[AREWNS]+|--(?:allow|unstable)-\S+|--parallel|--doc|--trace-leaks|--clean|--cert${VALUE}`,
    forCi: String.raw`--coverage(?:=\S+)?|--junit-path${VALUE}`,
  },
  "deno-fmt": { step: "format", call: "deno fmt(?=.* --check)" },
  "deno-lint": { step: "lint", call: "deno lint" },
  "deno-check": { step: "types", call: "deno check" },
};

const PATTERNS = Object.entries(TOOLS).map(([name, tool]) => ({
  name,
  ...tool,
  pattern: new RegExp(`(?:^| |bin/|^\\./)(?:${tool.call})( .*|$)`),
}));

/** Null if a simple command calls no tool that is known to check. */
export function callOf(command: string): Call | null {
  const { tool, args } = find(command) ?? {};
  if (tool === undefined || args === undefined) return null;
  const rest = [tool.forCi, tool.neutral, ALWAYS_NEUTRAL].reduce<string>(without, args);
  const words = rest.replace(/ --all(?= |$)/, " --workspace").split(" ");
  return { tool: tool.name, step: tool.step, selection: words.toSorted().join(" ").trim() };
}

/** The command without the arguments that serve only CI. */
export function withoutCiArguments(command: string): string {
  const { tool, args } = find(command) ?? {};
  return tool && args ? command.slice(0, -args.length) + without(args, tool.forCi) : command;
}

function find(command: string): { tool: (typeof PATTERNS)[number]; args: string } | null {
  const found = PATTERNS.flatMap((tool) => {
    const match = tool.pattern.exec(command);
    return match ? [{ tool, args: match[1] ?? "", at: match.index }] : [];
  });
  return found.toSorted((a, b) => a.at - b.at)[0] ?? null;
}

function without(args: string, pattern: string | undefined): string {
  return pattern ? args.replaceAll(new RegExp(` (?:${pattern})(?= |$)`, "g"), "") : args;
}
