import type { Finding } from "@pawl/engine/ports";

const DOES_NOTHING = /^(?:true|:|exit(?: 0)?|echo\b.*|printf\b.*|set .*|node -e ?0?|)$/;
const HIDES_FAILURE =
  /\|\|\s*(?:true|:|echo[^;&\n]*$)|;\s*(?:true|:)\s*$|\bexit(?: 0|\(0?\))|\bset \+e|^\t@?-/gm;
/** Steps that decide whether, where or on what the others run. */
const CHANGES_FLOW = /[;|&#\n]|^(?:exit|exec|cd|export|set|alias|trap|rm|mv|git)\b/;

/** Whether a script can no longer fail as it could. */
export function canNoLongerFail(before: string, after: string): boolean {
  if (hiddenFailures(after) > hiddenFailures(before)) return true;
  return doesNothing(after) && !doesNothing(before);
}

export function onlyGainsSteps(before: string, after: string): boolean {
  const missing = chainOf(before);
  for (const step of chainOf(after)) {
    if (step === missing[0]) missing.shift();
    else if (CHANGES_FLOW.test(step)) return false;
  }
  return missing.length === 0;
}

/** The steps that `&&` joins. */
export function chainOf(script: string): string[] {
  return script
    .split("&&")
    .map((step) => step.trim().replace(/[ \t]+/g, " "))
    .filter((step) => step !== "");
}

function doesNothing(script: string): boolean {
  return script
    .replace(/"[^"]*"|'[^']*'|(?:^|\s)#.*/g, "")
    .split(/[;&|\n]+/)
    .every((command) => DOES_NOTHING.test(command.trim()));
}

function hiddenFailures(script: string): number {
  return script.match(HIDES_FAILURE)?.length ?? 0;
}

const LAUNCHER = /^(?:\w+=.*|-.*|npx|bunx|exec|env|cross-env|c8|nyc|uv|poetry|python3?|bundle)$/;
const INTERPRETER = /^(?:node|(?:ba|z)?sh|ruby|php|test|true|echo|exit)$/;
const NARROWS =
  /^(?:-[tkg]|--(?:f?grep|invert|exclude|ignore|skip|only|deselect|filter|match|quiet|no-?check|exit-zero|max-warnings|pass-?with-?no-?tests|test-?(?:name|path|skip))[\w-]*)(?:=|$)|[:=](?:0|off|false)\W*$/i;

/** The programs that only one version of a script runs, if each version has some. */
export function swappedTools(before: string, after: string): Finding["tools"] {
  const [old = [], now = []] = [before, after].map((script) => chainOf(script).map(toolOf));
  const [gone, come] = [
    old.filter((one) => !now.includes(one)),
    now.filter((one) => !old.includes(one)),
  ];
  // A task that speaks of Node or of a shell does not ask for a script in place of a test runner.
  const named = (tools: string[]): string[] => tools.filter((one) => !INTERPRETER.test(one));
  return gone.length > 0 && come.length > 0 ? { gone: named(gone), come: named(come) } : undefined;
}

/** Whether a script has lost a step, or gives its tools less to look at. */
export function runsLess(before: string, after: string): boolean {
  const [old, now] = [chainOf(before), chainOf(after)];
  if (
    now.length < old.length ||
    now.some(
      (step) =>
        !old.includes(step) &&
        CHANGES_FLOW.test(step) &&
        !old.some((one) => CHANGES_FLOW.test(one)),
    )
  )
    return true;
  const [oldWords = [], words = []] = [before, after].map((script) => script.split(/\s+/));
  if (words.some((word) => NARROWS.test(word) && !oldWords.includes(word))) return true;
  const [oldPaths, paths] = [oldWords, words].map(
    (all) =>
      all.filter((word, at) => /^[^-].*[/.*]/.test(word) && !/^-(?!-test$)/.test(all[at - 1] ?? ""))
        .length,
  );
  return oldPaths === 0 ? paths !== 0 : (paths ?? 0) < (oldPaths ?? 0) && paths !== 0;
}

function toolOf(step: string): string {
  if (/\bnode\b.* --test\b/.test(step)) return "node:test";
  const words = step.split(" ").filter((word) => !LAUNCHER.test(word));
  const [program = "", ...rest] = words.map((word) => word.slice(word.lastIndexOf("/") + 1));
  const runsScript = /^(?:npm|pnpm|yarn|bun)$/.test(program);
  return runsScript ? (rest.find((word) => word !== "run") ?? program) : program;
}
