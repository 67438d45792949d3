import { realpathSync, statSync } from "node:fs";
import path from "node:path";
import { tryOr } from "@pawl/errors";
import { entriesIn } from "../paths.ts";

/** The real path of each link in a folder, by the link's name. */
type Links = ReadonlyMap<string, string>;

const known = new Map<string, { fingerprint: string; links: Links }>();

/** Every request asks about every folder of PATH, so one is read again only when it has changed. */
export function linksIn(folder: string): Links {
  const stats = tryOr(undefined, () => statSync(folder));
  const fingerprint = `${stats?.ino} ${stats?.ctimeMs}`;
  const last = known.get(folder);
  if (last?.fingerprint === fingerprint) return last.links;
  const links = new Map(
    entriesIn(folder)
      .filter((entry) => entry.isSymbolicLink())
      .map(({ name }) => [name, realPathOf(path.join(folder, name))]),
  );
  known.set(folder, { fingerprint, links });
  return links;
}

/** The path itself, if it leads nowhere. */
export function realPathOf(file: string): string {
  return tryOr(file, () => realpathSync.native(file));
}
