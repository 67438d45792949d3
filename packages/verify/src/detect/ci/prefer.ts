import { commandsIn } from "../../command/follow-scripts.ts";
import { picksByChange } from "../../command/widen.ts";
import { reachesOutside, rewritesFiles, watches } from "../command-traits.ts";
import type { Folder } from "../folder.ts";
import { readMakefile, recipeOf } from "../make.ts";
import {
  runsTests,
  STEPS,
  type Check,
  type Explained,
  type Step,
  type Toolchain,
} from "../steps.ts";
import { callOf, withoutCiArguments, type Call } from "./calls.ts";
import type { CiCommand } from "./job.ts";

/** A check, with what it leads to. */
interface Known extends Check {
  commands: string[];
  calls: Call[];
  isFromCi: boolean;
}

/** A failure that would not reach the exit status, or a run that leaves tests out. */
const HOLLOW =
  /\|\||(?<!\|)\|(?!\|)|;|\n|^-|--exit-zero|--shard\b|--no-run\b|--(?:list|collect-only|version|help)(?: |$)|skipTests|test\.skip|failure\.ignore|\s-x test\b/;
/** Earlier commands whose work setup does too, or that no check depends on. */
const NEEDS_NOTHING =
  /^(?:echo|set|corepack|rustup|chmod|git config|(?:npm|pnpm|yarn|bun) (?:ci|i|install)|yarn(?: --\S+)*$|uv (?:sync|python)|poetry install|(?:python3? -m )?pip3? install|bundle install|composer (?:install|update|validate)|dotnet (?:tool )?(?:restore|build)|go (?:mod|build|version)|cargo (?:build|check|fetch)|deno install)(?: |$)|--version$/;

/**
 * The toolchain with the checks that CI runs in its folder. A command of CI's takes the place of
 * guessed tests only if it is seen to run them all, so a workflow can add tests but not take any away.
 */
export async function withChecksOfCi(
  toolchain: Toolchain,
  folder: Folder,
  ci: CiCommand[],
): Promise<Toolchain> {
  const here = ci.filter((command) => command.folder === folder.path);
  if (here.length === 0) return toolchain;
  let checks: Known[] = [];
  for (const check of toolchain.checks) {
    const { texts = [check.run] } = (await toolchain.explain?.(check.run)) ?? {};
    checks.push({ ...check, ...contentOf(texts), isFromCi: false });
  }
  for (const command of here) {
    const check = await checkOf(command, toolchain, folder);
    if (check !== null) checks = merged(checks, check, standsAlone(command, checks));
  }
  return {
    ...toolchain,
    checks: checks.map(({ step, name, run, alsoTests }) => ({ step, name, run, alsoTests })),
  };
}

async function checkOf(
  { text, variables }: CiCommand,
  toolchain: Toolchain,
  folder: Folder,
): Promise<Known | null> {
  const explained = text.startsWith("make ")
    ? await explainMake(text, toolchain, folder)
    : await toolchain.explain?.(withoutCiArguments(text));
  if (!explained || explained.texts.some((one) => HOLLOW.test(one))) return null;
  const content = contentOf(explained.texts);
  const isUnfit = [reachesOutside, rewritesFiles, watches, picksByChange].some((trait) =>
    [explained.run, ...content.commands].some((command) => trait(command)),
  );
  // A runner that Pawl does not know is believed only where the project has no other tests.
  const isNamedTest = !runsTests(toolchain) && / run (?:test|spec|unit)\S*$/.test(explained.run);
  const step =
    STEPS.findLast((one) => content.calls.some((call) => call.step === one)) ??
    (isNamedTest ? "test" : undefined);
  if (isUnfit || step === undefined) return null;
  const name = content.calls.find((call) => call.step === step)?.tool ?? step;
  return { step, name, run: variables + explained.run, ...content, isFromCi: true };
}

/** A target counts if its recipe is made of the toolchain's own commands. */
async function explainMake(
  command: string,
  toolchain: Toolchain,
  folder: Folder,
): Promise<Explained | null> {
  const lines = recipeOf(command.slice("make ".length), await readMakefile(folder)) ?? [];
  const texts: string[] = [];
  for (const line of lines.filter((one) => !one.startsWith("echo "))) {
    const explained = line.includes("$") ? null : await toolchain.explain?.(line);
    // The recipe runs as it is written, and not as a rung would have it.
    if (explained?.run !== line) return null;
    texts.push(...explained.texts);
  }
  return { run: command, texts };
}

function contentOf(texts: string[]): Pick<Known, "commands" | "calls"> {
  const commands = texts
    .flatMap((text) => commandsIn({ folder: ".", text }))
    .map(({ text }) => text);
  const tools = commands.filter((command) => !/^(?:npm|pnpm|yarn|bun) run /.test(command));
  return { commands, calls: tools.flatMap((command) => callOf(command) ?? []) };
}

/** A new rung must not count on something that only CI has done before it, such as generating code. */
function standsAlone({ earlier }: CiCommand, checks: Known[]): boolean {
  const isCheck = (text: string): boolean =>
    callOf(text) !== null ||
    checks.some(
      ({ step, run }) =>
        step !== "build" && run.replace(" run ", " ") === text.replace(" run ", " "),
    );
  return earlier.every((text) => NEEDS_NOTHING.test(text) || isCheck(text));
}

function merged(checks: Known[], found: Known, mayAdd: boolean): Known[] {
  if (checks.some(({ run }) => run === found.run))
    return checks.map((check) => (check.run === found.run ? { ...check, isFromCi: true } : check));
  const guess = checks.find((check) => !check.isFromCi && replaces(found, check));
  if (guess !== undefined && (mayAdd || found.calls.length === found.commands.length))
    return checks.map((check) => (check === guess ? { ...found, name: guess.name } : check));

  const tools = new Set(checks.flatMap(({ calls }) => calls.map(({ tool }) => tool)));
  const isNew = found.calls.every(({ tool }) => !tools.has(tool));
  // What Pawl cannot see into, such as `turbo run lint`, may well make the same call.
  const mayRepeat = checks.some(({ step, calls }) => step === found.step && calls.length === 0);
  return mayAdd && isNew && !mayRepeat && found.step !== "e2e" ? [...checks, found] : checks;
}

function replaces(found: Known, guess: Known): boolean {
  if (found.step !== guess.step || guess.calls.length === 0) return false;
  // A script may do more than Pawl can name, so all of that has to be done still.
  const rest = guess.commands.filter((command) => callOf(command) === null);
  return (
    rest.every((command) => found.commands.includes(command) || isPreparation(command)) &&
    guess.calls.every((wanted) => found.calls.some((call) => doesAsMuch(call, wanted)))
  );
}

function isPreparation(command: string): boolean {
  return /^(?:php artisan config:clear|Composer\\Config::)/.test(command);
}

/** The project knows best which files to lint, but no test may be left out. */
function doesAsMuch(call: Call, wanted: Call): boolean {
  const testSteps: Step[] = ["test", "e2e"];
  return (
    call.tool === wanted.tool &&
    (!testSteps.includes(call.step) || call.selection === wanted.selection)
  );
}
