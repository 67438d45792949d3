import {
  calledScripts,
  commandsIn,
  fansOut,
  followScripts,
  withHooks,
  type Script,
} from "../command/follow-scripts.ts";
import { rewriteScripts } from "../command/rewrite-scripts.ts";
import { picksByChange, widened } from "../command/widen.ts";
import { checksFormat, rewritesFiles, startsCheck, stepsOf, watches } from "./command-traits.ts";
import { mendedCall, type Caller } from "./mended-scripts.ts";
import type { Scripts } from "../package-json.ts";
import { isHeavy, STEPS, type Step } from "./steps.ts";
import type { Workspaces } from "./workspaces.ts";

export interface CheckScript {
  step: Step;
  script: string;
  /** Its own step, and those of the tools that it runs. */
  covers: Step[];
  /** What to run in its package's folder, if the script is no rung as it stands. */
  mended?: string;
}

interface Candidate {
  script: string;
  commands: string[];
  steps: Step[];
  /** It narrows a script that it calls, as `npm run unit -- --changed` does. */
  narrowsCallee: boolean;
}

/** The script names for each step. The first one that is suitable becomes the rung. */
const NAMES: Record<Step, string> = {
  format:
    "format:check check:format format-check check-format format:ci fmt:check fmt-check prettier:check check:prettier prettier-check lint:format lint:prettier format fmt prettier",
  lint: "lint:check check:lint lint lint:ci eslint",
  types:
    "typecheck type-check check-types check:types types:check type:check test:types lint:types tsc",
  test: "test test:unit test:ci test:run",
  build: "build",
  e2e: "test:e2e e2e e2e:ci test:playwright playwright test",
};

/** These names usually mean "reformat", so such a script has to show that it only checks. */
const FORMATTER_NAMES = ["format", "fmt", "prettier"];

/** A lifecycle hook, or a run that needs a deployment or a service, or measures speed. */
const SPECIAL_NAME =
  /^(?:pre(?!ttier)|post)|(?:^|[:_-])(?:prod|production|staging|live|remote|deploy|release|smoke|bench|perf|staged|changed)(?:$|[:_-])/;

/** One package's scripts that are rungs: by their names first, then by what they run. */
export async function checkScripts(
  scripts: Scripts,
  workspaces: Workspaces,
  caller: Caller,
): Promise<CheckScript[]> {
  const real = [...scripts].filter(
    ([, text]) => text.trim() !== "" && !/no test specified/i.test(text),
  );
  const all = await Promise.all(real.map(([name]) => candidateOf(name, scripts, workspaces)));
  const candidates = all.filter(isFit);

  const chosen: CheckScript[] = [];
  for (const step of STEPS) {
    const named = namesFor(step, chosen)
      .flatMap((name) => all.filter(({ script }) => script === name))
      .filter((candidate) => doesWhatItsNameSays(step, candidate));
    // A mended `test` comes before a `test:unit`, which may run only some of the tests.
    for (const candidate of named) {
      const check = isFit(candidate)
        ? asCheck(step, candidate)
        : await mendedScript(step, candidate.script, { ...caller, scripts }, workspaces);
      if (check === null) continue;
      chosen.push(check);
      break;
    }
  }
  const narrowestFirst = candidates.toSorted((a, b) => a.steps.length - b.steps.length);
  for (const candidate of narrowestFirst.filter((one) => onlyChecks(one, scripts))) {
    const step = stepLeftFor(candidate, chosen);
    if (step !== undefined) chosen.push(asCheck(step, candidate));
  }
  return chosen;
}

/** Null if the script is still no rung once it has been mended. */
async function mendedScript(
  step: Step,
  script: string,
  home: Caller & { scripts: Scripts },
  workspaces: Workspaces,
): Promise<CheckScript | null> {
  const mended = mendedCall(step, script, home);
  if (mended === null) return null;
  const commands = await commandsBehind(mended, home.scripts, workspaces);
  if (!isFit({ commands, narrowsCallee: false })) return null;
  return { step, script, covers: [step, ...commands.flatMap(stepsOf)], mended };
}

function asCheck(step: Step, { script, steps }: Candidate): CheckScript {
  return { step, script, covers: [step, ...steps] };
}

function isFit({
  commands,
  narrowsCallee,
}: Pick<Candidate, "commands" | "narrowsCallee">): boolean {
  return (
    !narrowsCallee &&
    !commands.some((one) => rewritesFiles(one) || watches(one) || picksByChange(one))
  );
}

/** The simple commands that a mended call leads to. */
async function commandsBehind(
  mended: string,
  scripts: Scripts,
  workspaces: Workspaces,
): Promise<string[]> {
  const hookless = /npm run (\S+) --ignore-scripts/.exec(mended)?.[1];
  const text = mended.replace(
    `npm run ${hookless} --ignore-scripts`,
    () => scripts.get(hookless ?? "") ?? "",
  );
  return commandsOf(await textsBehind([{ folder: ".", text }], scripts, workspaces));
}

/** The given texts of a package, and the scripts that they call. */
export function textsBehind(
  start: Script[],
  scripts: Scripts,
  { members }: Workspaces,
): Promise<Script[]> {
  const own = members.find((member) => member.scripts === scripts) ?? { folder: ".", scripts };
  return followScripts(
    start.map((script) => ({ ...script, folder: own.folder })),
    async ({ text }, home) =>
      fansOut(text) ? members : [members.find(({ folder }) => folder === home) ?? own],
  );
}

function commandsOf(scripts: Script[]): string[] {
  return scripts.flatMap(commandsIn).map(({ text }) => text);
}

/** Whether a script has another purpose than checking a change on this machine. */
export function isSpecial(script: string, commands: string[]): boolean {
  const needsServices = /integration/.test(script) && !commands.flatMap(stepsOf).includes("e2e");
  return SPECIAL_NAME.test(script) || needsServices || commands.some((one) => one.includes("://"));
}

async function candidateOf(
  script: string,
  scripts: Scripts,
  workspaces: Workspaces,
): Promise<Candidate> {
  const commands = commandsOf(
    await textsBehind(withHooks(script, ".", scripts), scripts, workspaces),
  );
  const steps = commands.flatMap(stepsOf);
  const text = scripts.get(script) ?? "";
  const narrowsCallee = rewriteScripts(text, { scripts, edit: widened }) !== text;
  return { script, commands, steps: STEPS.filter((step) => steps.includes(step)), narrowsCallee };
}

/** With no script for the unit tests alone, `test` may be the only one that runs them. */
function namesFor(step: Step, chosen: CheckScript[]): string[] {
  const names = NAMES[step].split(" ");
  return step === "e2e" && !chosen.some((one) => one.step === "test") ? ["test", ...names] : names;
}

function doesWhatItsNameSays(step: Step, { script, commands, steps }: Candidate): boolean {
  if (step === "test") return !steps.includes("e2e");
  if (step === "e2e") return steps.includes("e2e");
  return !FORMATTER_NAMES.includes(script) || commands.some(checksFormat);
}

/** A script with an unknown name must do nothing else: it could publish or deploy. */
function onlyChecks({ script, commands }: Candidate, scripts: Scripts): boolean {
  const isCheck = (command: string): boolean =>
    startsCheck(command) && !/(?:^| )tsc(?: |$)(?!.*--noEmit)/.test(command);
  const isHarmless = (command: string): boolean =>
    isCheck(command) || onlyCallsScripts(command, scripts) || command === "svelte-kit sync";
  return !isSpecial(script, commands) && commands.every(isHarmless);
}

/** Whether a command does no more than run some of these scripts, unlike `npm publish`. */
function onlyCallsScripts(command: string, scripts: Scripts): boolean {
  return (
    /^(?:(?:npm|pnpm|yarn|bun)(?: run)? [^\s-]\S*$|run-[sp] |npm-run-all2? )/.test(command) &&
    calledScripts(command, scripts).length > 0
  );
}

/** A script with several checks counts as the most expensive one, so that cheap rungs come first. */
function stepLeftFor({ steps }: Candidate, chosen: CheckScript[]): Step | undefined {
  const done = chosen.flatMap(({ step, covers }) => (step === "build" ? [] : covers));
  const eligible = steps.some(isHeavy) ? steps.slice(-1) : steps;
  return eligible.findLast((step) => !done.includes(step));
}
