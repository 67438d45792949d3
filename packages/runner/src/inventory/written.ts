import { statSync, utimesSync, writeFileSync } from "node:fs";
import { newerFiles } from "@pawl/process";
import { namesIn, statsOf } from "../paths.ts";

/** The time that a file written now would get, which lags the system's clock. Writes `clockFile`. */
export function diskTime(clockFile: string): number {
  writeFileSync(clockFile, "now");
  return statSync(clockFile).mtimeMs;
}

/**
 * Everything at or under the absolute paths that has changed since a `diskTime`. It goes by the
 * change time, which no program can set back. A folder changes when it gains or loses an entry.
 */
export async function writtenSince(
  paths: readonly string[],
  since: number,
  clockFile: string,
): Promise<string[]> {
  if (paths.length === 0) return [];
  writeFileSync(clockFile, "");
  const justBefore = (since - 0.01) / 1000;
  utimesSync(clockFile, justBefore, justBefore);
  return (await newerFiles(paths, clockFile)) ?? paths.flatMap((file) => walk(file, since));
}

function walk(file: string, since: number): string[] {
  const stats = statsOf(file);
  const own = stats && stats.ctimeMs >= since ? [file] : [];
  if (!stats?.isDirectory()) return own;
  return own.concat(namesIn(file).flatMap((name) => walk(`${file}/${name}`, since)));
}
