import { existsSync } from "node:fs";
import { listRefs, readMark, writeMark, type Mark, type Repository } from "@pawl/git";
import type { Home } from "../home.ts";
import { keyOf, nameAt, placeAt, readPlaces, savePlace, type Place } from "../places.ts";
import { changeRef } from "../ports/request-ids.ts";
import { withLock } from "../store/locks.ts";
import { projectOf } from "../store/projects.ts";
import { findRun, listRuns, moveRuns } from "../store/runs.ts";
import type { Store } from "../store/store.ts";
import { followCheckouts, moveProject } from "./moved-paths.ts";

interface Parts {
  home: Home;
  store: Store;
}

/**
 * Makes what is stored under a repository's path that repository's own. A moved one gets its runs
 * back, and neither a copy nor a newcomer at an old path gets any.
 */
export async function followFolder(parts: Parts, repository: Repository): Promise<void> {
  const { home, store } = parts;
  const { commonDir } = repository;
  const here = placeAt(readPlaces(home.places), commonDir);
  if (!here || here.id !== readMark(commonDir)?.id) {
    const runIds = await runsWithRefs(repository);
    if (here || originOf(parts, commonDir, runIds) || isUsed(store, commonDir))
      await withLock(store, home.places, async () => settle(parts, commonDir, runIds));
  }
  await followCheckouts(store, repository);
}

/** Call it before a run or a name is stored for a project, so that it is known after a move. */
export async function markProject({ home, store }: Parts, commonDir: string): Promise<void> {
  const here = placeAt(readPlaces(home.places), commonDir);
  if (here && here.stamp === readMark(commonDir)?.stamp) return;
  await withLock(store, home.places, async () => remember(home, commonDir, commonDir));
}

/** If not, it may have been moved or deleted, and there is no telling which. Another may have taken its place. */
export function isWhereLastSeen(home: Home, commonDir: string): boolean {
  const here = placeAt(readPlaces(home.places), commonDir);
  return existsSync(commonDir) && (!here || here.id === readMark(commonDir)?.id);
}

/** Each step can be repeated, so a crash between the database and the file does no harm. */
function settle(parts: Parts, commonDir: string, runIds: readonly string[]): void {
  const { home, store } = parts;
  const origin = originOf(parts, commonDir, runIds);
  const before = placeAt(readPlaces(home.places), commonDir);
  if (before && origin !== commonDir) {
    const displaced = { ...before, isDisplaced: true };
    moveRuns(store, commonDir, keyOf(displaced));
    savePlace(home.places, displaced);
  }
  if (origin === null || origin === commonDir) {
    if (origin !== null || isUsed(store, commonDir)) remember(home, commonDir, commonDir);
    return;
  }

  const places = readPlaces(home.places);
  const known = placeAt(places, origin);
  const left = known?.commonDir ?? origin;
  // A name stays with its path if the repository that is there now has had a run under it.
  const isNameTaken = known?.isDisplaced === true && listRuns(store, left).length > 0;
  moveProject(store, { key: origin, from: left, to: commonDir, withName: !isNameTaken });
  remember(home, commonDir, origin, known?.stamp);
}

/** What this repository's runs are stored under. Null if it is new, or a copy. */
function originOf(parts: Parts, commonDir: string, runIds: readonly string[]): string | null {
  const places = readPlaces(parts.home.places);
  const mark = readMark(commonDir);
  const known = places.find(({ id }) => id === mark?.id);
  if (mark && known) return isCopy(mark, known, commonDir) ? null : keyOf(known);
  // The mark was lost, or the repository moved before it had one. The refs of its runs still tell.
  const keys = runIds.flatMap((id) => findRun(parts.store, id)?.repository ?? []);
  if (keys.includes(commonDir)) return commonDir;
  return keys.find((key) => !placeAt(places, key) && !existsSync(key)) ?? null;
}

/** With the stamp, an original that was renamed gets its runs back from a copy that was seen first. */
function isCopy(mark: Mark, known: Place, commonDir: string): boolean {
  if (keyOf(known) === commonDir || known.stamp === mark.stamp) return false;
  return known.commonDir !== commonDir && readMark(known.commonDir)?.id === mark.id;
}

/** Stores that the repository which was known by `key` is here. A copy gets a mark of its own. */
function remember(home: Home, commonDir: string, key: string, stamp?: string): void {
  const places = readPlaces(home.places);
  const old = placeAt(places, key);
  const found = readMark(commonDir);
  const isAnothers = places.some((place) => place !== old && place.id === found?.id);
  const mark = found && !isAnothers ? found : writeMark(commonDir);
  if (mark === null) return;
  const place = { commonDir, isDisplaced: false, name: nameAt(places, key) };
  savePlace(home.places, { ...place, id: mark.id, stamp: stamp ?? mark.stamp }, old);
}

function isUsed(store: Store, commonDir: string): boolean {
  return listRuns(store, commonDir).length > 0 || projectOf(store, commonDir) !== undefined;
}

async function runsWithRefs({ git }: Repository): Promise<string[]> {
  const refs = await listRefs(git, changeRef("*/owner"));
  return refs.flatMap((ref) => ref.split("/").at(-2) ?? []);
}
