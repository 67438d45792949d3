import { mergeCommits, pawlAuthor, writeCommit } from "@pawl/git";
import { digest } from "@pawl/process";
import { openUndoOf } from "../kinds/undo.ts";
import { isOut, type Slice } from "../machines/slice-machine.ts";
import { ForgeError } from "../ports/forge.ts";
import type { RunView } from "../store/record.ts";
import { changesOf, unsentOf, type Ledger } from "./ledger.ts";
import type { ShipParts } from "./parts.ts";
import type { Trials } from "./trial.ts";

/** Whether its head on the forge is all that is wanted of it, and still wanted. Pure. */
export function isFitToMerge({ row, tasks }: RunView, ledger: Ledger, slice: Slice): boolean {
  const { value, context } = slice.snapshot;
  const isBeingUndone = (id: string | null): boolean =>
    id !== null &&
    (row.snapshot.context.undosAsked?.some((undo) => undo.id === id) || !!openUndoOf(tasks, id));
  return (
    value === "open" &&
    context.asks.length + context.errands.length + unsentOf(ledger, slice).length === 0 &&
    !context.members.some(({ task }) => isBeingUndone(task))
  );
}

/** Takes the request back if the slice is no longer fit, or has another head, which a forge would merge too. */
export async function withdrawIfUnfit(
  { forge, record, ship }: ShipParts,
  ledger: Ledger,
  slice: Slice,
): Promise<void> {
  const { pull, autoMerge } = slice.snapshot.context;
  if (!pull || !autoMerge || autoMerge.isRed || slice.snapshot.value === "merged") return;
  const isCurrent = autoMerge.head === null || isAsked(slice);
  if (ship.autoMerge && isCurrent && isFitToMerge(record.run, ledger, slice)) return;
  try {
    await forge.cancelAutoMerge(pull.number);
  } catch (error) {
    if (!(error instanceof ForgeError && ["denied", "refused"].includes(error.problem)))
      throw error;
    // The pass goes on, since it may be about to push what takes the work back.
    const warning = `${slice.id} may still merge by itself, so cancel that on ${pull.url}.`;
    return record.notice("warning", `${warning} ${error.message}`);
  }
  record.send(slice.id, { type: "slice.merge-withdrawn" });
}

/**
 * Asks the forge to merge an open slice under its own rules. That may happen at once, before Pawl
 * could check the next one again, so a slice must also pass with all that were asked for before it.
 */
export async function askToMerge(
  parts: ShipParts,
  ledger: Ledger,
  trials: Trials,
  slice: Slice,
): Promise<void> {
  const { git, forge, record } = parts;
  const { version, pull, autoMerge } = slice.snapshot.context;
  if (!version || !pull || isAsked(slice) || !isFitToMerge(record.run, ledger, slice)) return;
  const together = [...record.slices.filter((other) => isOut(other) && isAsked(other)), slice];
  const heads = together.flatMap(({ snapshot }) => snapshot.context.version?.head ?? []);
  const key = digest([heads, version.rests]);
  const before = autoMerge?.tried === key ? autoMerge : null;
  if (before?.isRed) return;

  const passesTogether = async (): Promise<boolean> => {
    let commit = ledger.base;
    for (const head of heads) {
      const { tree, conflicts } = await mergeCommits(git, commit, head);
      if (conflicts.length > 0) return false;
      const draft = { tree, parents: [commit, head], message: "Slices to try together" };
      commit = await writeCommit(git, pawlAuthor, draft);
    }
    const tasks = together.flatMap((each) => changesOf(ledger, each).flatMap((c) => c.task ?? []));
    return (await trials.verdictOn(commit, ledger.base, tasks)).kind === "green";
  };
  const isRed = !before && heads.length > 1 && !(await passesTogether());
  // Stored first, so that a request is withdrawn even if Pawl dies before it has the answer.
  if (!before && !isRed)
    record.send(slice.id, { type: "slice.merge-asked", head: null, tried: key, isRed });
  // A forge that says no may only be busy with the new head, so it is asked again in each pass.
  const answer = isRed
    ? { asked: false, reason: "It does not pass with those that are to be merged before it." }
    : await forge.autoMerge(pull.number, version.head);
  if (before && !answer.asked) return;
  const event = { head: answer.asked ? version.head : null, tried: key, isRed };
  const news = answer.asked ? undefined : `will not merge by itself for now. ${answer.reason}`;
  record.send(slice.id, { type: "slice.merge-asked", ...event }, news);
}

function isAsked({ snapshot: { context } }: Slice): boolean {
  return context.version !== null && context.autoMerge?.head === context.version.head;
}
