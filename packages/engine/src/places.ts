import { readFileSync } from "node:fs";
import path from "node:path";
import { tryOr } from "@pawl/errors";
import type { Mark } from "@pawl/git";
import { digest, replaceFile, slug } from "@pawl/process";

/** Where a repository with a mark was last seen. The database knows it by that path. */
export interface Place extends Mark {
  commonDir: string;
  /** Another repository has been seen there since. */
  isDisplaced: boolean;
  /** Of its pool and its drafts. It never changes, since what setup makes holds absolute paths. */
  name: string;
}

export function readPlaces(file: string): Place[] {
  const places = tryOr([], (): unknown => JSON.parse(readFileSync(file, "utf8")));
  return Array.isArray(places) ? (places as Place[]) : [];
}

/** Stores `place` instead of `old`. Hold the lock on the file. */
export function savePlace(file: string, place: Place, old?: Place): void {
  const others = readPlaces(file).filter(({ id }) => id !== place.id && id !== old?.id);
  replaceFile(file, JSON.stringify([...others, place]), { fsync: true });
}

/** What its runs have as their repository. That of a displaced one is no folder. */
export function keyOf({ commonDir, isDisplaced, id }: Place): string {
  return isDisplaced ? `${commonDir}#${id}` : commonDir;
}

export function placeAt(places: readonly Place[], key: string): Place | undefined {
  return places.find((place) => keyOf(place) === key);
}

/** A name that no other repository has, even one that was at the same path before. */
export function nameAt(places: readonly Place[], key: string): string {
  const known = placeAt(places, key);
  if (known) return known.name;
  const first = `${slug(path.basename(key.replace(/\/?\.git$/, "")))}-${digest(key, 8)}`;
  for (let number = 1; ; number++) {
    const name = number === 1 ? first : `${first}-${number}`;
    if (!places.some((place) => place.name === name)) return name;
  }
}
