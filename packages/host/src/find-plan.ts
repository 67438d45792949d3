import { readFile, realpath, stat } from "node:fs/promises";
import path from "node:path";
import { PawlError } from "@pawl/errors";
import { readPlan, UnclearPlan } from "@pawl/plan";
import { isWithin } from "@pawl/process";
import { decodeText, shellQuote } from "@pawl/process/text";
import { glob } from "tinyglobby";

/** Where people and other loops keep their plans. */
const usualFolders = [
  ".",
  "plans",
  "tasks",
  "ralph",
  ".ralph",
  ".ralph/agent",
  ".ralphy",
  ".agent",
  ".agents/tasks",
  "scripts/ralph",
  ".taskmaster/tasks",
  ".beads",
  ".ticket/beads/*/.beads",
  "docs/plans",
  "specs/*",
];
const planWord = /prd|task|todo|plan|backlog|stories|feature|issues/i;
const notAPlan = /^taskfile|^task-\d|\.order\.json$|(?:^|[._-])(?:example|template|sample)\.\w+$/i;
/** Such a file is meant as the plan even while it is broken, so its error is shown and no other file is tried. */
const surelyAPlan = /^(prd|tasks)\.(json[cl]?|ya?ml)$/i;

/** What sets a plan apart from other lists of named things, such as a map's features or a playbook. */
const taskField =
  /(?:^|["\s{,])(?:passes|passed|completed?|done|status|acceptance\w*|depends_?on|user_?stories)"?\s*:|\btasks"?\s*:[^]{0,200}?\btitle"?\s*:/i;

/** The plan in the first of the folders that has any; null if none has. */
export async function findPlan(folders: readonly string[]): Promise<string | null> {
  for (const folder of new Set(folders)) {
    const named = (await filesIn(folder)).filter(isNamedLikeAPlan);
    const plans = await withTasks(folder, named);
    if (plans.length > 1) {
      throw new PawlError(
        "usage",
        `There are several plans: ${plans.join(", ")}.`,
        `Name one, as in \`pawl run ${shellQuote(plans[0] ?? "")}\`.`,
      );
    }
    if (plans[0] !== undefined) return realpath(path.join(folder, plans[0]));
  }
  return null;
}

/** Every file that could be run as a plan, relative to the folder. */
export async function listPlans(folder: string): Promise<string[]> {
  return withTasks(folder, (await filesIn(folder)).slice(0, 100));
}

/** A checklist in any other file is only suggested: a README's is seldom meant for an agent. */
export async function noPlan(folder: string): Promise<PawlError> {
  const others = await listPlans(folder);
  const hint = others.length > 0 ? ` These could be read as one: ${others.join(", ")}.` : "";
  return new PawlError(
    "usage",
    `There is no plan in ${folder}. Pawl looked for tasks in files named like prd.json, tasks.yaml or TODO.md.${hint}`,
    'Name yours, as in `pawl run PLAN`, or have one written: `pawl plan "what to build"`.',
  );
}

/** How a run names its plan: relative to the checkout, or absolute if it lies outside. */
export async function planName(root: string, file: string): Promise<string> {
  const real = await realpath(file).catch(() => file);
  return (isWithin(real, root) && path.relative(root, real)) || real;
}

async function filesIn(folder: string): Promise<string[]> {
  const patterns = usualFolders.map((each) => path.join(each, "*.{json,jsonc,jsonl,yaml,yml,md}"));
  const files = await glob(patterns, { cwd: folder, expandDirectories: false });
  return files.sort();
}

function isNamedLikeAPlan(file: string): boolean {
  const name = path.basename(file);
  // Spec-kit keeps checklists that are no tasks beside its tasks.md.
  if (file.startsWith("specs/")) return name === "tasks.md";
  return !notAPlan.test(name) && (planWord.test(name) || file.startsWith("docs/plans/"));
}

async function withTasks(folder: string, files: readonly string[]): Promise<string[]> {
  const byRealPath = new Map<string, string>();
  for (const file of files) {
    const real = await realpath(path.join(folder, file));
    if (
      !byRealPath.has(real) &&
      (surelyAPlan.test(path.basename(file)) || (await holdsTasks(real)))
    )
      byRealPath.set(real, file);
  }
  return [...byRealPath.values()];
}

/** A plan with a fault in it counts, so that its error is heard and no other file is run instead. */
async function holdsTasks(file: string): Promise<boolean> {
  const isReadable = await stat(file).then(
    ({ size }) => size <= 20 * 2 ** 20,
    () => false,
  );
  const bytes = isReadable ? await readFile(file).catch(() => null) : null;
  if (bytes === null) return false;
  let text: string;
  try {
    text = decodeText(bytes, file);
  } catch {
    return true;
  }
  if (!file.endsWith(".md")) return taskField.test(text);
  try {
    return readPlan(bytes).tasks.length > 0;
  } catch (error) {
    return error instanceof UnclearPlan || /^#+ Task \d/m.test(text);
  }
}
