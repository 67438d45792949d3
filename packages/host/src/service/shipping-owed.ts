import { runIntent, type RunRow, type SliceStatus } from "@pawl/engine";

/** Whether the server is to ship a run at all. One that rested before `ship` was switched on is not sent out unasked. */
export function isServersToShip(row: RunRow, hasShipped: boolean): boolean {
  const isCancelled = row.state === "cancelled" || runIntent(row.snapshot) === "cancelling";
  return row.handover !== null && (row.handover.ships === true || hasShipped) && !isCancelled;
}

/** Whether a slice is in review or may yet be sent. One that needs a rejected slice waits for an undo or a revision. */
export function isAnyUnderWay(slices: readonly SliceStatus[]): boolean {
  const ended = new Set(slices.filter(({ state }) => state === "closed").map(({ id }) => id));
  let left = slices.filter(({ state }) => state !== "merged" && state !== "closed");
  for (let before = Infinity; left.length < before;) {
    before = left.length;
    for (const { id, url, waitsFor } of left)
      if (url === null && waitsFor.some((other) => ended.has(other))) ended.add(id);
    left = left.filter(({ id }) => !ended.has(id));
  }
  return left.length > 0;
}

/** Whether what happens in the repository at that address may matter. Until one is opened, there is no telling. */
export function mayConcern(slices: readonly SliceStatus[], repositoryUrl: string): boolean {
  const prefix = `${repositoryUrl.toLowerCase()}/`;
  const urls = slices.flatMap(({ url }) => url?.toLowerCase() ?? []);
  return urls.length === 0 || urls.some((url) => url.startsWith(prefix));
}
