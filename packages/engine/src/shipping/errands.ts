import { PawlError } from "@pawl/errors";
import { resolveCommit } from "@pawl/git";
import { digest, oneLine, shellQuote } from "@pawl/process";
import { carryChange } from "../attempt/seed.ts";
import type { Errand } from "../machines/slice-events.ts";
import { isOut, isOver, type Slice } from "../machines/slice-machine.ts";
import type { HandIn } from "../machines/task-events.ts";
import { isSettled, type Task } from "../machines/task.ts";
import type { RunView } from "../store/record.ts";
import { keepCommit } from "../tip/keep.ts";
import { replyFor, revisionFor } from "./asks.ts";
import { block } from "./holds.ts";
import { changesOf, type Ledger } from "./ledger.ts";
import type { ShipParts } from "./parts.ts";

// The tasks that slices ask of the run: revisions, and bringing in what people have pushed.

/** Turns what has been asked into one revision, unless one is under way or the rounds are used up. */
export function startRound(parts: ShipParts, ledger: Ledger, slice: Slice): void {
  const { record, ship } = parts;
  const { asks, errands, rounds } = slice.snapshot.context;
  if (asks.length === 0 || errands.some(({ change }) => change === null)) return;
  if (rounds >= ship.rounds) return;
  const errand = revisionFor(slice.id, asks, changesOf(ledger, slice));
  const from = [...new Set(asks.map((ask) => oneLine(ask.from, 60)))].join(", ");
  record.send(slice.id, { type: "slice.revising", errand }, `is being revised, for ${from}.`);
}

/** Gives the run each errand's task once, and has it worked on. */
export async function runErrands(parts: ShipParts): Promise<void> {
  const { record, control } = parts;
  const errands = record.slices.filter(isOut).flatMap(({ snapshot }) => snapshot.context.errands);
  if (errands.length === 0) return;
  const before = record.lookAtRun();
  for (const errand of errands.filter((each) => !taskOf(before, each))) {
    const { hash, text, details, revises, change } = errand;
    const revised = before.tasks.find(({ id }) => id === revises);
    const what = revised?.snapshot.context.commit
      ? ({ kind: "revise", taskId: revised.id } as const)
      : ({ kind: "add" } as const);
    const handIn = change === null ? undefined : await handInOf(parts, hash, change);
    await control.send({ ...what, hash, text, details, isUrgent: true, handIn });
  }
  const run = record.lookAtRun();
  await control.workOn(errands.flatMap((errand) => taskOf(run, errand)?.id ?? []));
}

/** A person's push, on the tip. Undefined if it does not fit there, so that an agent has to bring it in. */
async function handInOf(
  { git, repository, record }: ShipParts,
  hash: string,
  change: string,
): Promise<HandIn | undefined> {
  const { id, tip, baseCommit } = record.run.row;
  const start = tip ?? baseCommit;
  if ((await resolveCommit(git, change)) === null) return undefined;
  const carried = await carryChange(git, change, start, "a person's push");
  if (carried?.conflicts.length) return undefined;
  if (carried) await keepCommit(repository, `${id}/slices/${hash}-carried`, carried.commit);
  const work = { change: carried && { commit: carried.commit, files: carried.files } };
  // Whoever may push to the repository may also edit its tests, so the guard only flags that.
  return { start, work, accept: true, lastKept: 0 };
}

/** Whether its errands' tasks are all settled. If not, the slice says what it waits for. */
export function areErrandsDone(parts: ShipParts, slice: Slice): boolean {
  const { record } = parts;
  const tasks = slice.snapshot.context.errands.map((errand) => taskOf(record.run, errand));
  if (tasks.every((task) => task && isSettled(task))) return true;
  const stuck = tasks.find((task) => task?.snapshot.context.blocked);
  if (!stuck) {
    if (slice.snapshot.value !== "revising") record.send(slice.id, { type: "slice.revising" });
    return false;
  }
  const { blocked, attempt } = stuck.snapshot.context;
  const id = shellQuote(stuck.id);
  block(parts, slice, {
    reason: `Its task ${stuck.id} is blocked: ${oneLine(blocked?.message ?? "", 500)} \`pawl answer ${id}\`, \`pawl retry ${id}\` or \`pawl skip ${id}\` go on from there.`,
    key: digest([stuck.id, attempt]),
  });
  return false;
}

/** Once the forge has all that they brought, each revision gets its one reply. */
export function answerErrands({ record }: ShipParts, { id, snapshot }: Slice): void {
  const { errands, version } = snapshot.context;
  if (errands.length === 0) return;
  const replies = errands.flatMap(
    (errand) => replyFor(errand, taskOf(record.run, errand), version?.head ?? "") ?? [],
  );
  record.send(id, {
    type: "slice.answered",
    replies,
    theirFiles: notBrought(record.run, errands),
  });
}

/** The files of people's pushes that have been kept off the run branch. */
export function notBrought(run: RunView, errands: readonly Errand[]): string[] {
  return errands.flatMap((errand) => {
    const { commit, work } = taskOf(run, errand)?.snapshot.context ?? {};
    return commit && work?.change ? [] : errand.files;
  });
}

/** No agent is paid to revise a pull request that is over. */
export async function callOffErrands({ record, control }: ShipParts): Promise<void> {
  for (const { id, snapshot } of record.slices.filter(isOver)) {
    const { errands } = snapshot.context;
    if (errands.length === 0) continue;
    const tasks = errands.flatMap((errand) => taskOf(record.run, errand) ?? []);
    const open = tasks.filter((task) => !isSettled(task));
    // One that is landing cannot be skipped, and the next pass finds it landed.
    for (const task of open) await control.send({ kind: "skip", taskId: task.id }).catch(ifRefused);
    if (open.length > 0) await control.workOn(open.map((task) => task.id));
    else record.send(id, { type: "slice.tidied" });
  }
}

function ifRefused(error: unknown): void {
  if (!(error instanceof PawlError && error.kind === "usage")) throw error;
}

function taskOf({ tasks }: RunView, { hash }: Errand): Task | undefined {
  return tasks.find(({ spec }) => spec.hash === hash);
}
