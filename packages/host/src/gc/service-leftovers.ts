import { existsSync } from "node:fs";
import path from "node:path";
import { findInputs, findProject, type Home, type RunRow, type Store } from "@pawl/engine";
import type { Clock } from "@pawl/engine/ports";
import { discard } from "@pawl/git";
import { deleteProposal, type ProposalRow } from "../store/proposals.ts";
import { deleteReceipt, listReceipts } from "../store/receipts.ts";

/** How many of each went. */
export interface CollectedFromService {
  inlinePlans: number;
  proposals: number;
  idempotencyKeys: number;
}

/** A run that has no owner. */
export interface IdleRun {
  row: RunRow;
  /** Its branch has been deleted, or its repository. Any other run can be resumed, even a complete one. */
  isThrownAway: boolean;
}

/** A client may retry a request long after its run has ended. GitHub lets a CI job be run again for this long. */
const keptMs = 30 * 24 * 60 * 60 * 1000;

/** Removes what requests over HTTP have left for these runs and proposals, if nothing needs it. */
export function collectFromService(
  { home, store, clock }: { home: Home; store: Store; clock: Clock },
  among: { runs: readonly IdleRun[]; proposals: readonly ProposalRow[] },
  dryRun: boolean,
): CollectedFromService {
  const before = clock() - keptMs;
  const runs = among.runs.filter((run) => hasEnded(run) && run.row.updatedAt < before);
  const served = runs.map(({ row }) => row).filter((row) => row.plan === home.plan(row.id));
  const proposals = among.proposals.filter(
    (proposal) => proposal.createdAt < before && isSpent(store, proposal, served),
  );
  const made = new Set([...runs.map(({ row }) => row.id), ...proposals.map(({ id }) => id)]);
  const receipts = listReceipts(store).filter(({ madeId }) => made.has(madeId));
  const planFolders = runs
    .filter(({ isThrownAway }) => isThrownAway)
    .map(({ row }) => path.dirname(home.plan(row.id)))
    .filter((folder) => existsSync(folder));

  if (!dryRun) {
    for (const folder of planFolders) discard(folder);
    // In one transaction, since a key must not outlast the proposal that it points to.
    store.write(() => {
      for (const receipt of receipts) deleteReceipt(store, receipt);
      for (const { id } of proposals) deleteProposal(store, id);
    });
  }
  return {
    inlinePlans: planFolders.length,
    proposals: proposals.length,
    idempotencyKeys: receipts.length,
  };
}

function hasEnded({ row, isThrownAway }: IdleRun): boolean {
  return isThrownAway || row.state === "complete" || row.state === "cancelled";
}

/** One that is ready waits for its approval, however long that takes. */
function isSpent(store: Store, proposal: ProposalRow, ended: readonly RunRow[]): boolean {
  if (proposal.state !== "ready") return proposal.state !== "planning";
  const project = findProject(store, proposal.project);
  if (!project) return true;
  // A run does not record its proposal, but has the very same text.
  return ended.some(
    ({ id, repository, createdAt }) =>
      repository === project.repository &&
      createdAt >= proposal.createdAt &&
      findInputs(store, id)?.plan.toString() === proposal.answer,
  );
}
