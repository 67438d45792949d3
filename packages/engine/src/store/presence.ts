import { randomBytes } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, rmSync } from "node:fs";
import path from "node:path";
import { digest, type ProcessIdentity } from "@pawl/process";
import Database from "libsql";
import { explained } from "./problems.ts";

/**
 * Says whether a holder lives when its process cannot be looked at, as in another container. Each
 * keeps an empty file locked, and the kernel lets go only when the process ends. Node has no file
 * locks, so they are SQLite's, which reach as far as the database's own.
 */
export class Presence {
  readonly #folder: string;
  #own: { file: string; lock: Database.Database } | null = null;

  constructor(folder: string) {
    this.#folder = folder;
  }

  /** Call it in a write, so that no other process clears the file away before it is locked. */
  show(self: ProcessIdentity): void {
    if (this.#own) return;
    mkdirSync(this.#folder, { recursive: true });
    for (const file of this.#files()) if (!isLocked(file)) rmSync(file, { force: true });
    // One process may have a home open more than once.
    const file = path.join(this.#folder, prefixOf(self) + randomBytes(4).toString("hex"));
    this.#own = { file, lock: explained(file, () => lockFile(file)) };
  }

  has(holder: ProcessIdentity): boolean {
    return this.#files(prefixOf(holder)).some(isLocked);
  }

  withdraw(): void {
    if (!this.#own) return;
    this.#own.lock.close();
    rmSync(this.#own.file, { force: true });
    this.#own = null;
  }

  #files(prefix = ""): string[] {
    return (existsSync(this.#folder) ? readdirSync(this.#folder) : [])
      .filter((name) => name.startsWith(prefix))
      .map((name) => path.join(this.#folder, name));
  }
}

function prefixOf({ pid, startTime }: ProcessIdentity): string {
  return `${pid}-${digest(startTime, 16)}-`;
}

function lockFile(file: string): Database.Database {
  const connection = new Database(file);
  connection.exec("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE");
  return connection;
}

/** A file that cannot be read for any other reason counts as locked too, since nothing shows that it is free. */
function isLocked(file: string): boolean {
  let connection: Database.Database | undefined;
  try {
    connection = new Database(file, { timeout: 0 });
    connection.exec("PRAGMA user_version");
    return false;
  } catch {
    return true;
  } finally {
    connection?.close();
  }
}
