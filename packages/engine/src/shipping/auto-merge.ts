import { mergeCommits, pawlAuthor, writeCommit } from "@pawl/git";
import { digest } from "@pawl/process";
import { isOut, type Slice } from "../machines/slice-machine.ts";
import { changesOf, type Ledger } from "./ledger.ts";
import type { ShipParts } from "./parts.ts";
import type { Trials } from "./trial.ts";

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
  if (!version || !pull || isAsked(slice)) return;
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
