import { lstatSync, readdirSync, rmdirSync, type Dirent, type Stats } from "node:fs";
import { tryOr } from "@pawl/errors";

/** The path without the slash that git puts after a folder. */
export function bare(entry: string): string {
  return entry.replace(/\/$/, "");
}

/** Gives the entry that a path is or lies in, if there is one. */
export function holderAmong(entries: Iterable<string>): (file: string) => string | undefined {
  const byPath = new Map([...entries].map((entry) => [bare(entry), entry]));
  return (file) => {
    for (let at = bare(file); at !== ""; at = at.slice(0, Math.max(0, at.lastIndexOf("/")))) {
      const entry = byPath.get(at);
      if (entry !== undefined) return entry;
    }
    return undefined;
  };
}

/** The stats of the path itself, even of a link. Undefined if it is missing or unreadable. */
export function statsOf(file: string): Stats | undefined {
  return tryOr(undefined, () => lstatSync(file, { throwIfNoEntry: false }));
}

/** A folder that cannot be read counts as empty. */
export function namesIn(folder: string): string[] {
  return tryOr([], () => readdirSync(folder));
}

/** The same, with the type of each entry. */
export function entriesIn(folder: string): Dirent[] {
  return tryOr([], () => readdirSync(folder, { withFileTypes: true }));
}

/** The folder stays if the agent has put files of its own there. */
export function removeIfEmpty(folder: string): void {
  tryOr(undefined, () => rmdirSync(folder));
}
