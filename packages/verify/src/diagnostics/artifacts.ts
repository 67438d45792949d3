import { copyFile, lstat, mkdir, readdir, realpath, rm } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { isWithin } from "@pawl/process";
import type { LocatedReading } from "./locate.ts";

const KEPT_TYPE = /\.(?:png|jpe?g)$|(?:^|\/)trace[^/]*\.zip$/;
const MAX_FILES = 20;
const MAX_CANDIDATES = 500;
const MAX_BYTES = 100 * 1024 * 1024;
/** The clock that stamps files ticks more coarsely than `Date.now`. */
const CLOCK_SLACK_MS = 20;

export interface ArtifactSearch {
  cwd: string;
  destination: string;
  /** When the command started. Older files were left by an earlier run. */
  since: number;
}

/** Copies Playwright's screenshots and traces, first those that it named beside a failure. */
export async function keepArtifacts(
  readings: LocatedReading[],
  { cwd, destination, since }: ArtifactSearch,
): Promise<string[]> {
  const runs = readings.filter(({ attachments }) => attachments !== undefined);
  if (runs.length === 0) return [];
  const root = await realpath(cwd).catch(() => cwd);
  const named = runs.flatMap(({ attachments = [] }) =>
    attachments.map((path) => resolve(root, path)),
  );
  const found = await Promise.all(
    runs.map(({ folder }) => filesIn(join(root, folder, "test-results"), 2)),
  );
  const candidates = [...new Set([...named, ...found.flat()])].filter((path) =>
    KEPT_TYPE.test(path),
  );

  const kept: string[] = [];
  let room = MAX_BYTES;
  for (const path of candidates.slice(0, MAX_CANDIDATES)) {
    if (kept.length === MAX_FILES) break;
    try {
      const stats = await lstat(path);
      const isFresh = stats.mtimeMs >= since - CLOCK_SLACK_MS;
      const isInside = isWithin(await realpath(path), root);
      if (!stats.isFile() || !isFresh || !isInside || stats.size > room) continue;
      const name = `${basename(dirname(path))}-${basename(path)}`;
      const isTaken = kept.includes(resolve(destination, name));
      const copy = resolve(destination, isTaken ? `${kept.length}-${name}` : name);
      await mkdir(destination, { recursive: true });
      await rm(copy, { force: true });
      await copyFile(path, copy);
      kept.push(copy);
      room -= stats.size;
    } catch {
      // A file that is gone or unreadable does not change the verdict.
    }
  }
  return kept;
}

async function filesIn(folder: string, depth: number): Promise<string[]> {
  const entries = await readdir(folder, { withFileTypes: true }).catch(() => []);
  const files: string[] = [];
  for (const entry of entries.slice(0, MAX_CANDIDATES)) {
    const path = join(folder, entry.name);
    if (entry.isFile()) files.push(path);
    else if (entry.isDirectory() && depth > 0) files.push(...(await filesIn(path, depth - 1)));
    if (files.length >= MAX_CANDIDATES) break;
  }
  return files;
}
