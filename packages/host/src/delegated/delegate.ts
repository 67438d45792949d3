import { hasLiveOwner, listRuns, readSummary, type RunSummary } from "@pawl/engine";
import { PawlError } from "@pawl/errors";
import type { Environment } from "@pawl/process";
import { hostOf, type Host } from "../host.ts";
import { openParts } from "../parts.ts";
import { openFollowed, selectRun, type RunSelector } from "../select.ts";
import { preview, type Preview } from "../start/launch.ts";
import { prepare } from "../start/prepare.ts";
import { resolveOrder, withoutCopy, type Order } from "./order.ts";
import { take, type Taking } from "./take.ts";

/** One project, for a program that may give no command and see no other project. */
export interface Delegate {
  readonly host: Pick<
    Host,
    "home" | "status" | "events" | "failures" | "task" | "diff" | "command" | "retryMany" | "undo"
  >;
  readonly root: string;
  /** The most recently active first. */
  runs(): RunSummary[];
  /** A run of this project, by default the latest. */
  select(runId: string | undefined): Required<RunSelector>;
  check(order: Order): Promise<Preview>;
  take(order: Order, signal: AbortSignal): Promise<Taking>;
  /** Throws what a start would say of the files. Call it before what may set a run at rest going. */
  vet(which: RunSelector): Promise<void>;
  close(): void;
}

export async function openDelegate(cwd: string, env: Environment): Promise<Delegate> {
  const parts = await openParts(undefined, env);
  const { store, clock } = parts;
  const host = hostOf(parts);
  const repository = await openFollowed(parts, cwd).catch((error: unknown) => {
    host.close();
    throw error;
  });
  const { root, commonDir } = repository;
  return {
    host,
    root,
    runs: () => listRuns(store, commonDir).map((row) => readSummary(store, row, clock())),
    select(runId) {
      const runs = listRuns(store, commonDir);
      const latest = runs.find(({ checkout }) => checkout === root) ?? runs[0];
      const run = runId === undefined ? latest : runs.find(({ id }) => id === runId);
      if (run) return { cwd: root, runId: run.id };
      if (!latest)
        throw new PawlError("usage", `${root} has no run yet.`, "Start one with `pawl run`.");
      const cause = `${root} has no run ${JSON.stringify(runId)}.`;
      throw new PawlError("usage", cause, "`pawl status --all` lists the runs.");
    },
    async check(order) {
      const resolved = await resolveOrder(parts, repository, order);
      return preview(parts, resolved.request).catch((error: unknown) => {
        throw withoutCopy(error, resolved);
      });
    },
    take: (order, signal) => take(parts, repository, order, signal),
    async vet(which) {
      const row = await selectRun(parts, which);
      if (!hasLiveOwner(row, clock()))
        await prepare(parts, {
          cwd: root,
          runId: row.id,
          flags: {},
          delegated: {},
          withoutTracker: true,
        });
    },
    close: () => host.close(),
  };
}
