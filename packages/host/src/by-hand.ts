import {
  carriedToTip,
  findRun,
  folderFor,
  handInFor,
  hasLiveOwner,
  isBusy,
  lastEventId,
  notForHand,
  taskState,
  withFreeLock,
  type LiveProgress,
  type LoggedEvent,
  type RunListener,
  type Task,
  type TaskStatus,
} from "@pawl/engine";
import { changeRef } from "@pawl/engine/ports";
import { PawlError } from "@pawl/errors";
import { isAncestor, listRefs, resolveCommit, type Repository } from "@pawl/git";
import { shortList, uniqueSlug } from "@pawl/process";
import { OpenFolder, type LocalRunner, type Opened } from "@pawl/runner";
import { finishKilledErrand, prepareErrand, runErrand, type ErrandRequest } from "./errand.ts";
import type { Parts } from "./parts.ts";
import { selectRun, selectTask } from "./select.ts";
import type { Prepared } from "./start/prepare.ts";
import { localRunner, watchOf } from "./wiring/runner.ts";

export interface HandRequest extends ErrandRequest {
  taskId: string;
  /** The attempt whose change is meant. */
  from?: number;
}

export interface OpenedFolder {
  folder: string;
  /** The attempt whose change it was given. */
  attempt: number | null;
  /** It has then been left as it is. */
  wasOpen: boolean;
  warnings: string[];
}

export type HandedIn = { task: string; folder: string | null; warnings: string[] } & (
  | { result: "landed"; commit: string; flags: TaskStatus["flags"] }
  /** `note` says what failed. */
  | { result: "red"; note: string }
);

/** Gives a ready folder for a person to finish a task in. One that is open already is left as it is. */
export function open(
  parts: Parts,
  request: HandRequest,
  onProgress?: (progress: LiveProgress) => void,
): Promise<OpenedFolder> {
  return withFolder(parts, request, async ({ prepared, task, folder, runner }) => {
    const { from, signal } = request;
    const opened = await folder.find();
    if (opened) {
      const { dir, attempt } = opened;
      if (task.snapshot.context.commit !== null) throw leftBehind(task, opened);
      if (from === undefined || from === attempt)
        return { folder: dir, attempt, wasOpen: true, warnings: [] };
      const message = `${task.id} is open already in ${dir}, which may have your edits in it.`;
      throw new PawlError(
        "usage",
        message,
        `Delete that folder to open attempt ${from} in its place.`,
      );
    }
    assertForHand(parts, prepared.row.id, task);
    const { conflicts, ...given } = await folderFor(prepared, task, from);
    const { dir, failure } = await folder.open(
      runner,
      given,
      watchOf(parts.clock, prepared.row.id, signal, onProgress),
    );
    const warnings = [
      conflicts.length > 0 && `These files conflict with later work: ${shortList(conflicts, 20)}.`,
      failure && `Setup failed there: ${failure.command}\n${failure.facts.excerpt.trimEnd()}`,
    ];
    return {
      folder: dir,
      attempt: given.attempt,
      wasOpen: false,
      warnings: warnings.filter((each) => typeof each === "string"),
    };
  });
}

/** Verifies and lands a person's change, with no agent. Their folder goes only once all of it has landed. */
export function done(
  parts: Parts,
  request: HandRequest & { accept?: boolean },
  listener: RunListener = {},
): Promise<HandedIn> {
  return withFolder(parts, request, async (given) => {
    const { prepared, task, folder, runner } = given;
    const opened = await folder.find();
    const result = await verdictFor(parts, { ...request, runId: prepared.row.id }, listener, {
      ...given,
      opened,
    });

    const { from } = request;
    const warnings =
      opened && from !== undefined && from !== opened.attempt
        ? [`${task.id} has an open folder, so that was taken and not attempt ${from}.`]
        : [];
    const rest = { task: task.id, folder: opened?.dir ?? null, warnings };
    if ("note" in result) {
      if (opened) warnings.push(...(await catchUp(given, opened)));
      return { result: "red", ...result, ...rest };
    }
    const { flags, work } = selectTask(parts, prepared.row, task.id).snapshot.context;
    const landed = { result: "landed", ...result, flags, ...rest } as const;
    if (!opened) return landed;
    const isEdited = !(await folder.holds(runner, opened, work?.change ?? null));
    const left = [
      ...(isEdited ? ["edits that were made while it was verified"] : []),
      ...(await folder.leftovers(opened)),
    ];
    if (left.length === 0) {
      folder.remove(opened);
      return { ...landed, folder: null };
    }
    warnings.push(
      `${opened.dir} stays until you delete it, since this has not landed: ${left.join("; ")}.`,
    );
    return landed;
  });
}

/** A change is verified on the tip, so after a red verdict the person has to see what has landed meanwhile. */
async function catchUp(
  { prepared, task, folder, runner }: HandParts,
  opened: Opened,
): Promise<string[]> {
  const { git } = prepared.repository;
  const tip = await resolveCommit(git, `refs/heads/${prepared.row.branch}`);
  if (tip === null || (await isAncestor(git, tip, opened.request.start))) return [];
  if ((await folder.leftovers(opened)).some((left) => left !== "a stash"))
    return [
      "The run branch has moved on. Take back your edits to the plan and the progress log there, and the next `pawl done` brings the folder up to date.",
    ];
  const { change } = await folder.capture(runner, opened);
  const { start, seed } = await carriedToTip(prepared, task, change?.commit ?? null, "your folder");
  await folder.moveTo(opened, change?.commit ?? opened.request.start, {
    start,
    seed: seed?.commit,
  });
  const conflicts = seed?.conflicts.length
    ? ` Resolve the conflicts in ${shortList(seed.conflicts, 20)}.`
    : "";
  return [
    `The run branch had moved on, so the folder now holds your change on the new tip.${conflicts}`,
  ];
}

function leftBehind({ id }: Task, { dir }: Opened): PawlError {
  return new PawlError(
    "usage",
    `${id} has landed already, and its folder ${dir} has been left behind.`,
    "To land more of it, `pawl revise` the task, open that revision and copy the files over. Then delete the folder.",
  );
}

type Verdict = { commit: string } | { note: string };

/** After a kill, the same command goes on with the change that it had handed in. */
async function verdictFor(
  parts: Parts,
  request: HandRequest & { accept?: boolean },
  listener: RunListener,
  { prepared, folder, runner, opened }: HandParts & { opened: Opened | null },
): Promise<Verdict> {
  const { taskId, from, accept } = request;
  const lastEvent = lastEventId(parts.store);
  const task = selectTask(parts, prepared.row, taskId);
  const { maker, commit, work } = task.snapshot.context;
  const isUnderWay = maker?.by === "person" && isBusy(taskState(task.snapshot));
  const handed = isUnderWay ? maker.work : commit !== null && work?.by === "person" ? work : null;
  const isSame =
    handed &&
    (opened ? await folder.holds(runner, opened, handed.change) : isUnderWay && from === undefined);
  if (handed && commit !== null) await finishKilledErrand(parts, request, listener, "done");
  if (isSame && commit !== null) return { commit };
  if (isSame || (isUnderWay && notForHand(task, false))) {
    const resultIn = verdictOn(taskId, true);
    return runErrand(parts, request, listener, { name: "done", after: lastEvent, resultIn });
  }
  if (opened && commit !== null) throw leftBehind(task, opened);
  assertForHand(parts, prepared.row.id, task);
  const captured = opened && {
    start: opened.request.start,
    work: await folder.capture(runner, opened),
  };
  const handIn = await handInFor(prepared, task, { folder: captured, from });
  const command = { kind: "done", taskId, ...handIn, accept } as const;
  return runErrand(parts, request, listener, {
    name: "done",
    command,
    resultIn: verdictOn(taskId, false),
  });
}

function verdictOn(id: string, hasBegun: boolean): (event: LoggedEvent) => Verdict | undefined {
  return (event) => {
    if (!("taskId" in event) || event.taskId !== id) return undefined;
    hasBegun ||= event.type === "attempt.started" && event.maker?.by === "person";
    if (!hasBegun || isBusy(event.state)) return undefined;
    if (event.type === "candidate.landed") return { commit: event.commit };
    if (event.type === "note.written") return { note: event.note };
    throw new PawlError(
      "environment",
      `The change was taken off the ladder before it had a verdict, and ${id} is ${event.state}.`,
      "`pawl status` says why. Nothing of yours is lost, so run `pawl done` again after that.",
    );
  };
}

function assertForHand({ store, clock }: Parts, runId: string, task: Task): void {
  const row = findRun(store, runId);
  const refusal = notForHand(task, row !== undefined && hasLiveOwner(row, clock()));
  if (refusal) throw new PawlError("usage", refusal.message, refusal.cure);
}

/** A run that is rebuilt from its branch may get a new id, and takes over the folders of the one that was lost. */
async function folderOf(
  parts: Parts,
  repository: Repository,
  runId: string,
  taskId: string,
): Promise<OpenFolder> {
  const own = new OpenFolder({ ...parts, repository }, runId, taskId);
  if (await own.find()) return own;
  for (const ref of await listRefs(repository.git, changeRef(`*/open/${uniqueSlug(taskId)}`))) {
    const [, , otherId = ""] = ref.split("/");
    const orphan = new OpenFolder({ ...parts, repository }, otherId, taskId);
    if (!findRun(parts.store, otherId) && (await orphan.find())) return orphan;
  }
  return own;
}

interface HandParts {
  prepared: Prepared & Pick<Parts, "store">;
  task: Task;
  folder: OpenFolder;
  runner: LocalRunner;
}

async function withFolder<Result>(
  parts: Parts,
  request: HandRequest,
  action: (given: HandParts) => Promise<Result>,
): Promise<Result> {
  const row = await selectRun(parts, request);
  selectTask(parts, row, request.taskId);
  const found = await prepareErrand(parts, { ...request, runId: row.id });
  const prepared = { ...found, store: parts.store };
  const { repository, settings } = prepared;
  const folder = await folderOf(parts, repository, row.id, request.taskId);
  const runner = localRunner(parts, repository, settings.config);
  const busy = ({ pid }: { pid: number }): PawlError =>
    new PawlError(
      "usage",
      `Process ${pid} is opening or verifying ${request.taskId} already.`,
      "Wait until it has finished.",
    );
  try {
    return await withFreeLock(parts.store, folder.lock, busy, () =>
      action({ prepared, task: selectTask(parts, row, request.taskId), folder, runner }),
    );
  } finally {
    runner.close();
  }
}
