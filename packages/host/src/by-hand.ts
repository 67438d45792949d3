import {
  folderFor,
  handInFor,
  isBusy,
  lastEventId,
  notForHand,
  withFreeLock,
  type LiveProgress,
  type LoggedEvent,
  type RunListener,
  type Task,
  type TaskStatus,
} from "@pawl/engine";
import { PawlError } from "@pawl/errors";
import { shortList } from "@pawl/process";
import { OpenFolder, type LocalRunner, type Opened } from "@pawl/runner";
import { prepareErrand, runErrand, type ErrandRequest } from "./errand.ts";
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
      if (from === undefined || from === attempt) return { folder: dir, attempt, warnings: [] };
      const message = `${task.id} is open already in ${dir}, which may have your edits in it.`;
      throw new PawlError(
        "usage",
        message,
        `Delete that folder to open attempt ${from} in its place.`,
      );
    }
    refuse(notForHand(task));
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
    if ("note" in result) return { result: "red", ...result, ...rest };
    const { flags, work } = selectTask(parts, prepared.row, task.id).snapshot.context;
    const landed = { result: "landed", ...result, flags, ...rest } as const;
    if (!opened) return landed;
    if (await folder.holds(runner, opened, work?.change ?? null)) {
      folder.remove(opened);
      return { ...landed, folder: null };
    }
    warnings.push(
      `${opened.dir} has been edited since it was verified. Those edits have not landed, so it stays.`,
    );
    return landed;
  });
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
  if (maker?.by === "person" && isBusy(task.snapshot.value) && task.snapshot.value !== "probing") {
    return runErrand(parts, request, listener, {
      name: "done",
      after: lastEvent,
      resultIn: verdictOn(taskId, true),
    });
  }

  if (
    opened &&
    commit !== null &&
    work?.by === "person" &&
    (await folder.holds(runner, opened, work.change))
  )
    return { commit };
  refuse(notForHand(task));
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

function refuse(refusal: { message: string; cure: string } | null): void {
  if (refusal) throw new PawlError("usage", refusal.message, refusal.cure);
}

interface HandParts {
  prepared: Prepared;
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
  const prepared = await prepareErrand(parts, { ...request, runId: row.id });
  const { repository, settings } = prepared;
  const folder = new OpenFolder({ ...parts, repository }, row.id, request.taskId);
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
