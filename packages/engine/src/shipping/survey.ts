import { PawlError } from "@pawl/errors";
import { readBranch, type Git } from "@pawl/git";
import { isDraft } from "../machines/slice-machine.ts";
import { trainStep } from "../machines/task-machine.ts";
import type { CodeOwners } from "../ports/forge.ts";
import type { ShipSettings } from "../ports/settings.ts";
import type { Bookkeeping } from "../sources/bookkeeping.ts";
import { findShipment, saveShipment } from "../store/slices.ts";
import { assertNotRewritten } from "../tip/branch.ts";
import { assign } from "./assign.ts";
import { groupingBy, type Grouping } from "./group.ts";
import { changesOf, readLedger, type Ledger } from "./ledger.ts";
import { plainNeeds } from "./needs.ts";
import type { SliceRecord } from "./record.ts";

export interface SurveyParts {
  git: Git;
  record: SliceRecord;
  ship: Pick<ShipSettings, "by" | "maxFiles">;
  bookkeeping: Bookkeeping;
  codeOwners: (base: string) => Promise<CodeOwners | null>;
}

/** Reads the run branch as it is now, and puts each of its changes in a slice. It climbs nothing. */
export async function survey(
  parts: SurveyParts,
  base: string,
): Promise<{ ledger: Ledger; groupOf: Grouping }> {
  const { git, record, ship, bookkeeping } = parts;
  const run = record.lookAtRun();
  const { row } = run;
  const shipment = findShipment(record.store, row.id);
  const found = (await readBranch(git, row.branch))?.commit;
  // The branch moves just before its task is stored as landed.
  const isLanding = row.owner !== null || run.tasks.some((task) => trainStep(task.snapshot));
  const tip = (isLanding ? null : found) ?? row.tip ?? row.baseCommit;
  await assertNotRewritten(git, row.branch, row.tip ?? tip, tip);
  const floor = shipment?.floor ?? row.baseCommit;
  const ledger = await readLedger(
    { git, bookkeeping, run, slices: record.slices, floor },
    tip,
    base,
  );

  const owners = ship.by === "dir" || ship.by === "task" ? null : await parts.codeOwners(base);
  if (ship.by === "owners" && owners === null) throw noOwners();
  const by = ship.by ?? (owners ? "owners" : "dir");
  const rules = { groupOf: groupingBy(by, owners), maxFiles: ship.maxFiles };
  const grouping = `${by} ${ship.maxFiles}`;
  record.write(() => {
    if (grouping !== shipment?.grouping)
      for (const { id } of record.slices.filter(isDraft)) record.remove(id);
    if (!record.isDry) saveShipment(record.store, row, { grouping });
    for (const { id, group, members } of assign(record.slices, ledger.changes, rules)) {
      if (id === null) record.add({ type: "slice.filled", group, members });
      else if (members.length === 0) record.remove(id);
      else {
        const hasShrunk = members.length < record.get(id).snapshot.context.members.length;
        record.send(id, { type: "slice.filled", members, isAnew: hasShrunk });
      }
    }
  });
  return { ledger, groupOf: rules.groupOf };
}

/** For a dry run, which makes no try: marks what each slice is certain to wait for. */
export function markPlainNeeds(record: SliceRecord, ledger: Ledger): void {
  for (const slice of record.slices.filter(({ snapshot }) => snapshot.value === "waiting")) {
    const needs = plainNeeds(ledger, changesOf(ledger, slice)).map(({ commit }) => commit);
    const reason = "It edits files that another slice makes.";
    if (needs.length > 0) record.send(slice.id, { type: "slice.held", needs, reason });
  }
}

function noOwners(): PawlError {
  return new PawlError(
    "usage",
    "The slices are to go by owners, but the base has no CODEOWNERS file.",
    "Commit and push one, or pass --by dir.",
  );
}
