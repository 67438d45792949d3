import { setTimeout as sleep } from "node:timers/promises";
import { PawlError } from "@pawl/errors";
import { userAuthor, type Repository } from "@pawl/git";
import { RunStop } from "../machines/stop.ts";
import { openMessages } from "../messages/messages.ts";
import { sliceStatuses, type SliceStatus } from "../reports/slices.ts";
import type { ShipParts } from "../shipping/parts.ts";
import { Pass, type PassOptions } from "../shipping/pass.ts";
import { SliceRecord, type SliceListener } from "../shipping/record.ts";
import { markPlainNeeds, survey, type SurveyParts } from "../shipping/survey.ts";
import { findBookkeeping } from "../sources/bookkeeping.ts";
import { tryLock, unlock } from "../store/locks.ts";
import type { Persistence } from "../store/record.ts";
import type { RunRow } from "../store/runs.ts";
import { checkerFor, type FinishParts } from "./check-tip.ts";

type Given = FinishParts &
  SliceListener &
  Pick<ShipParts, "ship" | "forge" | "to" | "codeOwners" | "control" | "describe">;

/** One pass. It waits for any other pass over the same run, but not for the run's owner. */
export async function shipRun(given: Given, options: PassOptions): Promise<SliceStatus[]> {
  const { store, repository, row, settings, watch } = given;
  const lock = `ship:${row.id}`;
  while (!tryLock(store, lock)) await sleep(100, undefined, { signal: watch.signal });
  try {
    const record = new SliceRecord(given, row);
    const secrets = settings.secretsWith([]);
    const parts = {
      ...given,
      ...(await checkerFor(given, row.tip ?? row.baseCommit)),
      record,
      author: await userAuthor(repository.git),
      messages: await openMessages({ repository, secrets: () => secrets }, settings),
    };
    await new Pass(parts, options).run();
    return sliceStatuses(record.run.row.branch, record.slices);
  } catch (error) {
    if (!(error instanceof RunStop)) throw error;
    throw new PawlError("environment", error.message, "Install it. The next pass carries on.");
  } finally {
    unlock(store, lock);
  }
}

interface Preview extends Persistence, Pick<SurveyParts, "ship" | "codeOwners"> {
  repository: Repository;
  row: RunRow;
  progressLog: string | false | undefined;
}

/** The slices as a pass would group them on that commit of the base. Nothing is climbed or stored. */
export async function previewSlices(given: Preview, base: string): Promise<SliceStatus[]> {
  const { repository, row, progressLog } = given;
  const record = new SliceRecord({ ...given, isDry: true }, row);
  const tip = row.tip ?? row.baseCommit;
  const bookkeeping = await findBookkeeping(repository, tip, row.plan, progressLog);
  const { ledger } = await survey({ ...given, git: repository.git, record, bookkeeping }, base);
  markPlainNeeds(record, ledger);
  return sliceStatuses(row.branch, record.slices);
}
