import { readFile } from "node:fs/promises";
import path from "node:path";
import { findRun, type Store } from "@pawl/engine";
import { runMarker } from "@pawl/engine/ports";

interface Marker {
  runId: string;
  checkout: string;
}

/** A command that is typed in a folder of `pawl open` means that folder's run or, if the database has lost it, its project. */
export async function outOfFolder(
  store: Store,
  which: { cwd: string; runId?: string },
): Promise<typeof which> {
  const marker = which.runId === undefined ? await markerAbove(which.cwd) : null;
  if (marker === null) return which;
  return { cwd: marker.checkout, runId: findRun(store, marker.runId)?.id };
}

async function markerAbove(folder: string): Promise<Marker | null> {
  const text = await readFile(path.join(folder, runMarker), "utf8").catch(() => null);
  if (text !== null) return JSON.parse(text) as Marker;
  const parent = path.dirname(folder);
  return parent === folder ? null : markerAbove(parent);
}
