import path from "node:path";
import Database from "libsql";
import type { Project } from "./project.ts";

/** For putting a Pawl home in a state that only time or another version of Pawl would. */
export function inDatabase<Result>(project: Project, use: (database: Database.Database) => Result) {
  const database = new Database(path.join(project.home, "pawl.db"), { timeout: 10_000 });
  try {
    return use(database);
  } finally {
    database.close();
  }
}
