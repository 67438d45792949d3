import {
  calledScripts,
  commandsIn,
  fansOut,
  followScripts,
  withHooks,
} from "../command/follow-scripts.ts";
import { checksFormat, rewritesFiles, startsCheck, stepsOf, watches } from "./command-traits.ts";
import type { Scripts } from "../package-json.ts";
import { isHeavy, STEPS, type Step } from "./steps.ts";
import type { Workspaces } from "./workspaces.ts";

export interface CheckScript {
  step: Step;
  script: string;
  /** Its own step, and those of the tools that it runs. */
  covers: Step[];
}

interface Candidate {
  script: string;
  commands: string[];
  steps: Step[];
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
): Promise<CheckScript[]> {
  const real = [...scripts].filter(
    ([, text]) => text.trim() !== "" && !/no test specified/i.test(text),
  );
  const all = await Promise.all(real.map(([name]) => candidateOf(name, scripts, workspaces)));
  const candidates = all.filter(
    ({ commands }) => !commands.some((one) => rewritesFiles(one) || watches(one)),
  );

  const chosen: CheckScript[] = [];
  const choose = (step: Step, { script, steps }: Candidate): void => {
    chosen.push({ step, script, covers: [step, ...steps] });
  };
  for (const step of STEPS) {
    const named = namesFor(step, chosen)
      .flatMap((name) => candidates.filter(({ script }) => script === name))
      .find((candidate) => doesWhatItsNameSays(step, candidate));
    if (named !== undefined) choose(step, named);
  }
  const narrowestFirst = candidates.toSorted((a, b) => a.steps.length - b.steps.length);
  for (const candidate of narrowestFirst.filter((one) => onlyChecks(one, scripts))) {
    const step = stepLeftFor(candidate, chosen);
    if (step !== undefined) choose(step, candidate);
  }
  return chosen;
}

/** Whether a script has another purpose than checking a change on this machine. */
export function isSpecial(script: string, commands: string[]): boolean {
  const needsServices = /integration/.test(script) && !commands.flatMap(stepsOf).includes("e2e");
  return SPECIAL_NAME.test(script) || needsServices || commands.some((one) => one.includes("://"));
}

async function candidateOf(
  script: string,
  scripts: Scripts,
  { members }: Workspaces,
): Promise<Candidate> {
  const own = members.find((member) => member.scripts === scripts) ?? { folder: ".", scripts };
  const followed = await followScripts(
    withHooks(script, own.folder, scripts),
    async ({ text }, home) =>
      fansOut(text) ? members : [members.find(({ folder }) => folder === home) ?? own],
  );
  const commands = followed.flatMap(commandsIn).map(({ text }) => text);
  const steps = commands.flatMap(stepsOf);
  return { script, commands, steps: STEPS.filter((step) => steps.includes(step)) };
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
