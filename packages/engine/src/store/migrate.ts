import type Database from "libsql";
import initial from "../../drizzle/0000_initial.sql?raw";
import { PawlError } from "../error.ts";

/** Drizzle's migrations, oldest first. The database's `user_version` counts those that it has. */
export const migrations: readonly string[] = [initial];

/** Drizzle's own `migrate()` reads the version outside its transaction, so processes race in it. */
export function migrate(connection: Database.Database, write: (change: () => void) => void): void {
  if (versionOf(connection) === migrations.length) return;
  write(() => {
    const version = versionOf(connection);
    if (version > migrations.length) {
      throw new PawlError(
        "environment",
        `The database has format ${version}, and this Pawl reads up to ${migrations.length}.`,
        "Upgrade Pawl, or set PAWL_HOME to another folder.",
      );
    }
    for (const migration of migrations.slice(version)) connection.exec(migration);
    connection.exec(`PRAGMA user_version = ${migrations.length}`);
  });
}

function versionOf(connection: Database.Database): number {
  const [[version]] = connection.prepare("PRAGMA user_version").raw(true).all() as [[number]];
  return version;
}
