import { isDeepStrictEqual } from "node:util";
import {
  findShipment,
  previewSlices,
  saveShipment,
  shipRun,
  type RunListener,
  type RunRow,
  type SliceStatus,
} from "@pawl/engine";
import type { Forge } from "@pawl/engine/ports";
import { PawlError } from "@pawl/errors";
import { fetchBranches, resolveCommit, type Repository } from "@pawl/git";
import { parseFlags, type Config } from "../config/index.ts";
import type { ErrandRequest } from "../errand.ts";
import { configOf, withChecker } from "../finishing/checker.ts";
import { announceSlice } from "../news/announce.ts";
import { sendNewsNow } from "../news/send-now.ts";
import type { Parts } from "../parts.ts";
import { checkoutOf, nullIfKnown, selectRun } from "../select.ts";
import { forgeOf } from "../wiring/forge.ts";
import { controlOf, type Manner } from "./control.ts";
import { codeOwnersAt, destinationOf } from "./destination.ts";
import { shipSettings, type ShipFlags } from "./settings.ts";
import { sliceText } from "./text.ts";

export interface ShipRequest extends ErrandRequest, ShipFlags {
  /** Only shows the slices. */
  dryRun?: boolean;
  /** Goes on until nothing is left to ship, or the signal ends it. */
  watch?: boolean;
  /** Tries the slices again that were found red. */
  retry?: boolean;
}

export interface Shipped {
  slices: SliceStatus[];
}

/** One pass. If it fails, the run's status keeps the cause until a pass succeeds. */
export async function shipOnce(
  parts: Parts,
  request: ShipRequest,
  listener: RunListener,
  manner: Manner & { isPatient: boolean },
): Promise<Shipped> {
  const { store, env } = parts;
  const { cwd, signal, retry, dryRun } = request;
  const row = await selectRun(parts, request);
  const flags = { ...findShipment(store, row.id)?.flags, ...flagsOf(request) };
  if (row.tip === null) return { slices: [] };
  const repository = await checkoutOf(parts, row, [row.checkout, cwd]);
  const config = await configOf(parts, row, repository);
  const ship = shipSettings(config, flags);
  if (dryRun) return preview(parts, { row, repository, config, flags }, signal);

  const { git } = repository;
  const noVerify = request.noVerify ?? row.handover?.noVerify;
  const which = { cwd, runId: row.id, noVerify, signal };
  try {
    const forge = await forgeOf(git, config, env, signal);
    await assertNoWholeOpen(forge, row);
    const given = {
      ship,
      forge,
      to: await destinationOf(git, forge, row),
      codeOwners: codeOwnersAt(git, forge.kind),
      control: controlOf(parts, which, listener, manner),
      describe: sliceText.bind(null, row),
      onEvent: listener.onEvent,
      onBlocked: (sliceId: string) => announceSlice(parts, row, sliceId),
    };
    const found = { ...which, row, repository, onProgress: listener.onProgress };
    const slices = await withChecker(parts, found, (finishing) =>
      shipRun({ ...finishing, ...given }, { retry, isPatient: manner.isPatient }),
    );
    saveShipment(store, row, { flags, problem: null });
    return { slices };
  } catch (error) {
    if (error instanceof PawlError && !signal?.aborted) {
      const problem = { message: error.message, cure: error.cure };
      if (!isDeepStrictEqual(problem, findShipment(store, row.id)?.problem))
        // Bad flags are not kept, so that they do not spoil the next pass.
        saveShipment(store, row, error.kind === "usage" ? { problem } : { flags, problem });
    }
    throw error;
  } finally {
    await sendNewsNow(parts, row.id);
  }
}

async function assertNoWholeOpen(forge: Forge, { branch, pullRequest }: RunRow): Promise<void> {
  const pulls = pullRequest === null ? [] : await forge.findPullRequests(branch);
  const open = pulls.find(({ state }) => state === "open");
  if (!open) return;
  throw new PawlError(
    "environment",
    `All of ${branch} is out for review already, as ${open.url}.`,
    "Merge or close that pull request first, so that no work is sent twice.",
  );
}

function flagsOf({ by, maxFiles, maxOpen }: ShipFlags): ShipFlags {
  const typed = Object.entries({ by, maxFiles, maxOpen }).filter(
    ([, value]) => value !== undefined,
  );
  const flags: ShipFlags = Object.fromEntries(typed);
  parseFlags({ ship: flags });
  return flags;
}

/** It works with no forge too, on the base as the run knows it. */
async function preview(
  parts: Parts,
  given: { row: RunRow; repository: Repository; config: Config; flags: ShipFlags },
  signal?: AbortSignal,
): Promise<Shipped> {
  const { row, repository, config, flags } = given;
  const { git } = repository;
  const forge = await forgeOf(git, config, parts.env, signal).catch(nullIfKnown);
  const fetched = async (): Promise<string | null> => {
    if (!forge) return null;
    const { baseRemote, baseBranch } = await destinationOf(git, forge, row);
    await fetchBranches(git, baseRemote, baseBranch, signal);
    return resolveCommit(git, `refs/remotes/${baseRemote}/${baseBranch}`);
  };
  const base = (await fetched().catch(nullIfKnown)) ?? row.baseCommit;
  const rules = {
    ship: shipSettings(config, flags),
    codeOwners: codeOwnersAt(git, forge?.kind ?? config.forge?.kind),
    progressLog: config.progressLog,
  };
  return { slices: await previewSlices({ ...parts, ...rules, repository, row }, base) };
}
