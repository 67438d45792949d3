import {
  assertCanSign,
  assertLfsWorks,
  pushRemote,
  readBranch,
  readConfigSecrets,
  userAuthor,
  type Repository,
} from "@pawl/git";
import { findBookkeeping } from "../sources/bookkeeping.ts";
import { assertMovable } from "../tip/branch.ts";
import { findCopies } from "../sources/copies.ts";
import { readInputs } from "../sources/guidance-files.ts";
import type { Rung, Verifier } from "../ports/verifier.ts";
import type { RunBasis } from "./active-run.ts";
import type { RunSettings } from "../ports/settings.ts";
import { Tools } from "../ladder/tools.ts";
import { afterChanges, planChanges } from "../sources/plan-changes.ts";
import { isSettled, type Task } from "../machines/task.ts";
import type { LocatedRun } from "./locate.ts";
import { warningsFor } from "./warnings.ts";

export interface PreparedRun {
  located: LocatedRun;
  basis: RunBasis;
  /** The commit that the next attempt starts from, and the tasks as they will be then. */
  tip: string;
  tasks: Task[];
  ladder: Rung[];
  /** The first of the commands that the plan brings, to be shown. Later ones get a notice. */
  planCommands: string[];
  warnings: string[];
}

/** Works out how a run would go and refuses one that cannot, without storing or moving anything. */
export async function prepareRun(
  repository: Repository,
  located: LocatedRun,
  settings: RunSettings,
  verifier: Verifier,
): Promise<PreparedRun> {
  const { git } = repository;
  const { row, plan } = located;
  const tip = located.cut?.commit ?? row.tip ?? row.baseCommit;
  const tasks = afterChanges(
    located.tasks,
    planChanges(located.tasks, plan, located.landed, row.updatedAt),
  );
  const open = tasks.filter((task) => !isSettled(task));

  const [copies, bookkeeping, author, branch, configSecrets] = await Promise.all([
    findCopies(repository, settings.copy),
    findBookkeeping(repository, tip, row.plan, settings.progressLog),
    userAuthor(git),
    readBranch(git, row.branch),
    readConfigSecrets(repository),
  ]);
  const inputs = await readInputs(
    { repository, settings, bookkeeping },
    row.plan,
    located.planFiles,
  );
  const tools = new Tools(git, verifier, settings, copies);
  const ladder = await tools.ladder([tip]);
  const basis = {
    repository,
    settings,
    tools,
    bookkeeping,
    author,
    secrets: () => [...settings.secretsWith(copies), ...configSecrets],
    inputs,
    plan,
    climbed: null,
    baseline: null,
  };
  const commands = settings.verify ? open.flatMap(({ spec }) => spec.verify) : [];
  const planCommands = [...new Set(commands)].slice(0, 20);
  const prepared = {
    located,
    basis,
    tip,
    tasks,
    ladder,
    planCommands,
    warnings: [...plan.warnings, ...located.warnings],
  };
  if (settings.push) await pushRemote(git);
  if (open.length === 0) return prepared;

  assertMovable(row.branch, branch, settings.namedBranch);
  await assertLfsWorks(git, tip);
  await assertCanSign(git, author);
  const warnings = await warningsFor(prepared, open, { copies, isAuthorKnown: author.known });
  return { ...prepared, warnings: [...prepared.warnings, ...warnings] };
}
