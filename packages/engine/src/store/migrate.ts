import { renameSync, rmSync } from "node:fs";
import type Database from "libsql";
import initial from "../../drizzle/0000_initial.sql?raw";
import workers from "../../drizzle/0001_workers.sql?raw";
import slices from "../../drizzle/0002_slices.sql?raw";
import { newerFormat } from "./problems.ts";

/** Drizzle's migrations, oldest first. The database's `user_version` counts those that it has. */
export const migrations: readonly string[] = [initial, workers, slices];

/** Refuses a database that a newer Pawl has migrated, and gives the version of any other. */
export function readableVersion(
  connection: Database.Database,
  file: string,
  known: number,
): number {
  const [[version]] = connection.prepare("PRAGMA user_version").raw(true).all() as [[number]];
  if (version > known) throw newerFormat(`The database ${file}`, version, known);
  return version;
}

/** It cannot be done within a transaction, so several processes may make a copy. Any of them will do. */
export function backUp(connection: Database.Database, file: string, version: number): void {
  const draft = `${file}.${process.pid}.partial`;
  rmSync(draft, { force: true });
  connection.exec(`VACUUM INTO '${draft.replaceAll("'", "''")}'`);
  // Another process may have migrated it just before the copy, and has then made its own.
  if (readableVersion(connection, file, Infinity) === version)
    renameSync(draft, `${file}.format-${version}.backup`);
  else rmSync(draft);
}

/** Call it in a transaction. Drizzle's own `migrate()` reads the version outside its own, and races. */
export function migrate(
  connection: Database.Database,
  file: string,
  steps: readonly string[],
): void {
  for (const step of steps.slice(readableVersion(connection, file, steps.length)))
    connection.exec(step);
  connection.exec(`PRAGMA user_version = ${steps.length}`);
}
