import { findBookkeeping } from "../branch/bookkeeping.ts";
import { assertMovable } from "../branch/move-branch.ts";
import { PawlError } from "../error.ts";
import { uncommittedPaths } from "../git/checkout.ts";
import { assertCanSign, userAuthor } from "../git/commits.ts";
import { assertLfsWorks } from "../git/lfs.ts";
import { readBranch } from "../git/refs.ts";
import { pushRemote } from "../git/remote.ts";
import type { Repository } from "../git/repository.ts";
import { orderFileOf } from "../inputs/attachments.ts";
import { envFilesLeftOut, findCopies } from "../inputs/copies.ts";
import { readInputs } from "../inputs/guidance-files.ts";
import { isSettled } from "../loop/schedule.ts";
import type { Rung, Verifier } from "../ports/verifier.ts";
import type { RunBasis } from "../run/active-run.ts";
import type { RunSettings } from "../run/settings.ts";
import { Tools } from "../run/tools.ts";
import { afterChanges, planChanges } from "../task/plan-changes.ts";
import type { Task } from "../task/task.ts";
import { shortList } from "../text.ts";
import type { LocatedRun } from "./locate.ts";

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

  const [copies, bookkeeping, author, branch] = await Promise.all([
    findCopies(repository, settings.copy),
    findBookkeeping(repository, tip, row.plan, settings.progressLog),
    userAuthor(git),
    readBranch(git, row.branch),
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
  const [unchecked, envFiles, uncommitted] = await Promise.all([
    uncheckedWarning(prepared, open),
    envFilesLeftOut(repository, copies),
    uncommittedPaths(git),
  ]);
  const seen = [
    row.plan,
    ...bookkeeping.paths,
    orderFileOf(row.plan),
    ...inputs.attached.specs.flatMap(({ file }) => file ?? []),
    ...inputs.guidance.map((file) => file.path),
    ...copies.map(({ to }) => to),
    ...envFiles,
  ];
  const unseen = uncommitted.filter(
    (entry) =>
      !isPawlsOwn(entry) &&
      !seen.some((file) => (entry.endsWith("/") ? file.startsWith(entry) : file === entry)),
  );
  const { maxIterations, parallel } = settings;
  const { port } = await tools.workspace(tip);
  const warnings = [
    ...prepared.warnings,
    unchecked,
    maxIterations > 0 &&
      open.length > maxIterations &&
      `The plan has ${open.length} open tasks, but -n allows ${maxIterations} ${maxIterations === 1 ? "attempt" : "attempts"}. Pass -n 0 for no cap.`,
    parallel > 1 &&
      open.length > 1 &&
      !plan.declaresDependencies &&
      `The plan declares no dependencies, so --parallel takes its tasks as independent. If later ones build on earlier ones, run \`pawl plan --order ${row.plan}\` first.`,
    parallel > 1 &&
      port !== null &&
      `The project's tests use the fixed port ${port}, so agents and ladders take turns on it. If the tests can take their port from $PORT, set "port": "free".`,
    envFiles.length > 0 &&
      `Left out of the worktrees: ${shortList(envFiles, 5)}. It may point at a real database. If the checks need it, add "copy": ${JSON.stringify(envFiles.slice(0, 5))} to pawl.config.json, or list it in .worktreeinclude.`,
    unseen.length > 0 && `Not committed, so not part of the run: ${shortList(unseen, 5)}.`,
    !author.known && "Git has no user.name and user.email here, so the commits are from Pawl.",
    bookkeeping.log === null &&
      settings.progressLog !== false &&
      "The progress log is ignored or outside the project, so none is committed. Set `progressLog` to another path.",
  ];
  return { ...prepared, warnings: warnings.filter((warning) => typeof warning === "string") };
}

/** Only the user can waive the ladder, but a new project cannot have one yet. */
async function uncheckedWarning(
  { basis, ladder, located }: PreparedRun,
  open: Task[],
): Promise<string | null> {
  if (!basis.settings.verify)
    return "With --no-verify nothing is checked: whatever the agent changes lands.";
  if (ladder.length > 0 || open.every((task) => task.spec.verify.length > 0)) return null;
  if (await basis.tools.isNewProject(located.cut?.baseCommit ?? located.row.baseCommit)) {
    return "This looks like a new project, with no checks yet. Tasks land unverified, and are flagged, until one adds some.";
  }
  throw new PawlError(
    "usage",
    "Found no ladder: the repository's root has no format, lint, type, test or build script, so nothing could verify a task.",
    "Name a check with --verify CMD (or `ladder` in pawl.config.json), or pass --no-verify to land work unchecked.",
  );
}

function isPawlsOwn(file: string): boolean {
  return file === "pawl.config.json" || file === ".worktreeinclude" || file.startsWith(".agent/");
}
