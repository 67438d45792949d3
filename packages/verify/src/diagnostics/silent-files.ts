import { posix } from "node:path";
import type { Worktree } from "../command/worktree.ts";
import type { LocatedReading } from "./locate.ts";

/** A plain script passes by exiting with status 0. A file that has tests, and reported none, ran none. */
export async function withoutSilentFiles(
  reading: LocatedReading,
  worktree: Worktree,
): Promise<LocatedReading> {
  let { tests } = reading;
  for (const file of reading.bareFiles ?? []) {
    const text =
      (await worktree.read(posix.isAbsolute(file) ? file : posix.join(reading.folder, file))) ?? "";
    const hasTests =
      /["']node:test["']/.test(text) &&
      /(?<!\.)\b(?:test|it|describe|suite)\(|node:test["']\)\(/.test(text);
    if (tests && hasTests) tests--;
  }
  return { ...reading, tests };
}
