/** What a line of any tool's output is to someone who wants to know what broke. */
export type LineKind =
  /** Never worth showing. */
  | "noise"
  /** A passing test or a separator line, which ends the finding before it. */
  | "boundary"
  /** Names a failing test, or an error and its place. */
  | "failure"
  | "warning"
  /** `TypeError: …`: a failure's cause, a crash, or only something that a test logged. */
  | "exception"
  /** A stack frame, or another `file:line` of the project. */
  | "location"
  /** A file's name alone, as linters print above its problems. */
  | "file"
  /** Has a word such as "error". */
  | "suspect"
  | "text";

/** The first that matches decides. */
const KINDS: [LineKind, RegExp][] = [
  [
    "boundary",
    /^(?:[✓✔√▶↓] |ok \d|PASS |--- PASS|not ok .*# (?:TODO|SKIP)|Subtest: |\.\.\.$|1\.\.\d+$)/,
  ],
  ["boundary", /^(?:[⎯─━=_]{3}|[✖×] failing tests:|Node\.js v\d|std(?:out|err) \| |● Console$)/],
  // Package managers and task runners
  [
    "noise",
    /^(?:> \S+@\S* \S|npm (?:warn|notice|WARN)\b|yarn run v|info Visit |ELIFECYCLE|\[ELIFECYCLE\])/,
  ],
  [
    "noise",
    /^npm (?:error|ERR!)(?:$| (?:A complete log|Lifecycle script|code \d|path |workspace |location |command |To see a list|Log files))/,
  ],
  ["noise", /^error(?: Command failed with exit code|: script ".*" exited with code)/],
  // The options that npm lists after it has refused an install
  [
    "noise",
    /^npm (?:error|ERR!) (?: *\[-|  -| {4}|  npm run$|Usage:|Options:|aliases:|Run "npm help|Clean install a|npm ci$)/,
  ],
  // Frames outside the project
  [
    "noise",
    /^(?:at|❯|File) .*(?:node_modules\/|site-packages\/|\((?:index \d+|<anonymous>|native)\))/,
  ],
  ["noise", /(?:^|[ (])node:[\w/]+:\d+|^async Promise\.\w+ \(index|node_modules\/\S+:\d+:\d+\)?$/],
  // Code frames
  ["noise", /^(?:\[error\] +)?(?:>? ?\d+ ?[|│]|[|│·╰]|[\^~]+$)/],
  // Reporters' bookkeeping
  [
    "noise",
    /^(?:---$|TAP version|(?:duration_ms|failureType|generatedMessage|operator|signal|stack|type):|error: \|-$)/,
  ],
  [
    "noise",
    /^(?:(?:code|name): '(?:ERR_ASSERTION|ERR_TEST_FAILURE|AssertionError)'|(?:ℹ )?(?:tests|suites|pass|cancelled|skipped|todo|duration_ms) [\d.]+$)/,
  ],
  [
    "noise",
    /^(?:Start at |Duration |RUN +v\d|Finished in \d|Checking formatting|test at \S+$|× .* \d+ms$|❯ \S+ \(\d+ tests?)/,
  ],

  [
    "boundary",
    /^(?:Test Files |Tests:? +\d|Test Suites: |(?:ℹ )?fail \d+$|Found \d+ (?:warning|error)|✖ \d+ problem)/,
  ],
  ["failure", /^npm (?:error|ERR!) code E/],
  ["warning", /^(?:⚠ |\[warn\] |\S+:\d+(?::\d+)?:? warning\b|\d+:\d+ +warning )/],
  [
    "failure",
    /^(?:FAIL(?:ED)?\b|--- FAIL|not ok\b|[✖✗✘✕×●] |\[error\] .*: SyntaxError|error(?:\[\w+\]| TS\d+):|panic: |thread '.*' .*panicked)/,
  ],
  [
    "failure",
    /^(?:\S.{0,200}\(\d+,\d+\): error |\S+\.[a-z]\w*:\d+(?::\d+)?(?::| -) \S|\d+:\d+ +error )/,
  ],
  ["exception", /^(?:Uncaught )?(?:[\w.]*(?:Error|Exception))(?: \[\w+\])?(?::|$)/],
  [
    "location",
    /^(?:(?:at|❯|-->|location:) .*|[╭,][─-]\[.*|(?:\S+ \()?\S+)\.[a-z]\w*:\d+(?::\d+)?[)\]']?(?: \{)?$|^File ".*", line \d+/,
  ],
  ["file", /^[\w@./-]+\.[a-z]\w*$/],
  [
    "suspect",
    /\b(?:errors?|err|fail(?:ed|ures?|s)?|fatal|cannot|can't|not found|no such|missing|denied|refused|expected|timed out)\b|\bERR_/i,
  ],
];

/** What Turborepo and `pnpm -r` put before each line, and TAP before a comment. */
const PREFIX =
  /^(?:(?:\/\/|@?[\w-]+(?:\/[\w.-]+)?):[a-z][\w:-]*:|[\w-]+\/[\w./-]+ [a-z][\w:-]*:|#)(?: |$)/;

export function classify(line: string): LineKind {
  const text = line.replace(PREFIX, "").trim();
  if (text === "") return "noise";
  return KINDS.find(([, pattern]) => pattern.test(text))?.[0] ?? "text";
}
