import { statfsSync } from "node:fs";
import path from "node:path";
import { DiskFull, PawlError } from "@pawl/errors";
import { snapshotVersion } from "../machines/snapshot.ts";

/** Runs a database call, and says what to do if the file or the machine is why it failed. */
export function explained<Result>(file: string, call: () => Result): Result {
  try {
    return call();
  } catch (cause) {
    throw explain(file, cause) ?? cause;
  }
}

function explain(file: string, cause: unknown): PawlError | null {
  if (cause instanceof PawlError || !(cause instanceof Error)) return null;
  const { code = "", message } = cause as NodeJS.ErrnoException;
  const problem = (what: string, cure: string): PawlError =>
    new PawlError("environment", `The database ${file} ${what} (${message}).`, cure, { cause });

  if (/^SQLITE_(NOTADB|CORRUPT)/.test(code)) {
    return problem(
      "is damaged, and has been left as it is",
      "Restore it, or move it aside with its -wal and -shm files: `pawl run` then rebuilds a run's progress from its branch.",
    );
  }
  if (code.startsWith("SQLITE_BUSY")) {
    return problem("is locked", "Another Pawl process may be suspended. Continue or end it.");
  }
  if (!/^SQLITE_(FULL|IOERR|CANTOPEN|READONLY|PERM)/.test(code) && !/Unable to open/.test(message))
    return null;
  // Depending on the file that cannot grow, SQLite calls a full disk an I/O error.
  if (code === "SQLITE_FULL" || statfsSync(path.dirname(file)).bavail < 16) {
    return new DiskFull(`${file} cannot be written.`, { cause });
  }
  return problem(
    "cannot be used",
    "Check its permissions and its disk, or set PAWL_HOME to another folder.",
  );
}

export function newerFormat(what: string, found: number, known: number): PawlError {
  return new PawlError(
    "environment",
    `${what} has format ${found}, from a newer Pawl. This one reads up to format ${known}.`,
    "Upgrade Pawl, or set PAWL_HOME to another folder.",
  );
}

export function readable<Row extends { id: string; snapshotVersion: number }>(row: Row): Row {
  if (row.snapshotVersion <= snapshotVersion) return row;
  throw newerFormat(`The stored state of ${row.id}`, row.snapshotVersion, snapshotVersion);
}
