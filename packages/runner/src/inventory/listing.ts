import type { Stats } from "node:fs";
import { namesIn, statsOf } from "../paths.ts";

/**
 * One folder's entries as a single string, which takes a fraction of the memory of a map: its own
 * mode, then each name and its signature, all divided by slashes.
 */
export type Listing = string;

export const folderSignature = "folder";
export const goneSignature = "gone";

/** Changes whenever a file is written to. Reads no content. */
export function signatureOf(stats: Stats | undefined): string {
  if (stats === undefined) return goneSignature;
  if (stats.isDirectory()) return folderSignature;
  const { mode, size, nlink, mtimeMs, ctimeMs } = stats;
  const changed = ctimeMs === mtimeMs ? "" : brief(ctimeMs * 1000);
  return `${brief(mode)} ${brief(size)} ${brief(mtimeMs * 1000)}${nlink > 1 ? "+" : " "}${changed}`;
}

/** Signatures are most of what a wide run keeps in memory. */
function brief(value: number): string {
  return Math.round(value).toString(36);
}

/** The change time cannot be set back, but it also moves when pnpm links the file elsewhere. */
export function wasOnlyLinked(before: string, now: string): boolean {
  const end = before.indexOf("+") + 1;
  return end > 0 && now.startsWith(before.slice(0, end));
}

export function list(
  folder: string,
  mode: number,
): { listing: Listing; folders: Map<string, Stats> } {
  const parts = [String(mode)];
  const folders = new Map<string, Stats>();
  for (const name of namesIn(folder)) {
    const stats = statsOf(`${folder}/${name}`);
    if (stats?.isDirectory()) folders.set(name, stats);
    parts.push(name, signatureOf(stats));
  }
  return { listing: parts.join("/"), folders };
}

export function parse(listing: Listing): { mode: string; entries: Map<string, string> } {
  const [mode = "", ...parts] = listing.split("/");
  const entries = new Map<string, string>();
  for (let at = 0; at < parts.length; at += 2) entries.set(parts[at] ?? "", parts[at + 1] ?? "");
  return { mode, entries };
}
