import { PawlError } from "@pawl/errors";
import { uncommittedPaths } from "@pawl/git";
import { shortList } from "@pawl/process";
import { untestedError } from "../ladder/untested.ts";
import type { Task } from "../machines/task.ts";
import type { Workspace } from "../ports/runner.ts";
import { orderFileOf } from "../sources/attachments.ts";
import { envFilesLeftOut } from "../sources/copies.ts";
import type { PreparedRun } from "./prepared-run.ts";

/** What may surprise the user about a run with these open tasks. Throws if nothing could verify them. */
export async function warningsFor(
  prepared: PreparedRun,
  open: Task[],
  {
    copies,
    isAuthorKnown,
    sample = 0,
  }: { copies: Workspace["copy"]; isAuthorKnown: boolean; sample?: number },
): Promise<string[]> {
  const { row, repository, settings, tools, inputs, bookkeeping } = prepared;
  const [unchecked, envFiles, uncommitted] = await Promise.all([
    uncheckedWarning(prepared, open),
    envFilesLeftOut(repository, copies),
    uncommittedPaths(repository.git),
  ]);
  const unseen = unseenAmong(uncommitted, prepared, [...copies.map(({ to }) => to), ...envFiles]);
  const { maxIterations, parallel } = settings;
  const { port } = await tools.workspace(prepared.start);
  const sampled = prepared.scope?.tasks.length ?? 0;
  const warnings = [
    unchecked,
    sampled < Math.min(sample, open.length) &&
      `The sample has ${sampled} of the ${sample} tasks that you asked for, because the others are blocked or wait for a task that has not landed.`,
    maxIterations > 0 &&
      open.length > maxIterations &&
      `The plan has ${open.length} open tasks, but -n allows ${maxIterations} ${maxIterations === 1 ? "attempt" : "attempts"}. Pass -n 0 for no cap.`,
    parallel > 1 &&
      open.length > 1 &&
      !inputs.plan.declaresDependencies &&
      `The plan declares no dependencies, so --parallel takes its tasks as independent. If later ones build on earlier ones, run \`pawl plan --order ${row.plan}\` first.`,
    parallel > 1 &&
      port !== null &&
      `The project's tests use the fixed port ${port}, so agents and ladders take turns on it. If the tests can take their port from $PORT, set "port": "free".`,
    envFiles.length > 0 &&
      `Left out of the worktrees: ${shortList(envFiles, 5)}. It may point at a real database. If the checks need it, add "copy": ${JSON.stringify(envFiles.slice(0, 5))} to pawl.config.json, or list it in .worktreeinclude.`,
    unseen.length > 0 && `Not committed, so not part of the run: ${shortList(unseen, 5)}.`,
    !isAuthorKnown && "Git has no user.name and user.email here, so the commits are from Pawl.",
    bookkeeping.log === null &&
      settings.progressLog !== false &&
      "The progress log is ignored or outside the project, so none is committed. Set `progressLog` to another path.",
  ];
  return warnings.filter((warning) => typeof warning === "string");
}

/** A run needs a ladder for all of its tests, unless the user chooses otherwise or the project is too new. */
async function uncheckedWarning(prepared: PreparedRun, open: Task[]): Promise<string | null> {
  const { row, cut, settings, tools, rungs } = prepared;
  if (!settings.verify)
    return "With --no-verify nothing is checked: whatever the agent changes lands.";
  const base = cut?.baseCommit ?? row.baseCommit;
  const hasOwnChecks = rungs.length === 0 && open.every((task) => task.spec.verify.length > 0);
  if (rungs.length === 0 && !hasOwnChecks && (await tools.isNewProject(base))) {
    return "This looks like a new project, with no checks yet. Tasks land unverified, and are flagged, until one adds some.";
  }

  const untested = await tools.untestedParts(prepared.start);
  if (untested.length > 0) {
    const error = untestedError(untested);
    const isUsersChoice = hasOwnChecks || settings.extraRungs.length > 0;
    // Tests that the run itself has written are no reason not to resume it.
    const isNew = base !== prepared.start && (await tools.untestedParts(base)).length === 0;
    if (isUsersChoice || isNew) return error.message;
    throw error;
  }
  if (rungs.length > 0 || hasOwnChecks) return null;
  throw new PawlError(
    "usage",
    "Found no ladder: the project has no format, lint, type, test or build script, so nothing could verify a task.",
    "Name a check with --verify CMD (or `ladder` in pawl.config.json), or pass --no-verify to land work unchecked.",
  );
}

/** The uncommitted paths that reach the run in no other way, and have no warning of their own. */
function unseenAmong(
  uncommitted: string[],
  { row, bookkeeping, inputs: { files } }: PreparedRun,
  accountedFor: string[],
): string[] {
  const seen = [
    row.plan,
    ...bookkeeping.paths,
    orderFileOf(row.plan),
    ...files.attached.specs.flatMap(({ file }) => file ?? []),
    ...files.guidance.map((file) => file.path),
    ...accountedFor,
  ];
  return uncommitted.filter(
    (entry) =>
      !isPawlsOwn(entry) &&
      !seen.some((file) => (entry.endsWith("/") ? file.startsWith(entry) : file === entry)),
  );
}

function isPawlsOwn(file: string): boolean {
  return file === "pawl.config.json" || file === ".worktreeinclude" || file.startsWith(".agent/");
}
