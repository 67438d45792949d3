import path from "node:path";
import { BetterSQLiteSession } from "drizzle-orm/better-sqlite3/session";
import { BaseSQLiteDatabase, SQLiteSyncDialect } from "drizzle-orm/sqlite-core";
import Database from "libsql";
import { backUp, migrate, migrations, readableVersion } from "./migrate.ts";
import { Presence } from "./presence.ts";
import { explained } from "./problems.ts";

type NoRelations = Record<string, never>;

const busyTimeoutMs = 30_000;

/**
 * One connection, used synchronously. Nothing can be awaited inside a transaction, so two never
 * overlap, and a read and the write that depends on it are one step.
 */
export class Store {
  readonly db: BaseSQLiteDatabase<"sync", unknown>;
  readonly presence: Presence;
  readonly #file: string;
  readonly #version: number;
  readonly #connection: Database.Database;

  constructor(file: string, steps: readonly string[] = migrations) {
    const connection = explained(file, () => new Database(file, { timeout: busyTimeoutMs }));
    this.presence = new Presence(path.join(path.dirname(file), "holders"));
    this.#file = file;
    this.#connection = connection;
    this.#version = steps.length;
    const dialect = new SQLiteSyncDialect();
    const session = new BetterSQLiteSession<NoRelations, NoRelations>(
      cachingClient(connection, file),
      dialect,
      undefined,
    );
    this.db = new BaseSQLiteDatabase("sync", dialect, session, undefined);

    explained(file, () => {
      // Read first, so that a damaged or newer file is not written to at all.
      const version = readableVersion(connection, file, steps.length);
      useWriteAheadLog(connection);
      if (version === steps.length) return;
      if (version > 0) backUp(connection, file, version);
      this.write(() => migrate(connection, file, steps));
    });
  }

  /**
   * Every write goes through here, even a single statement: after a prepared write has failed
   * with SQLITE_BUSY, libSQL leaves later ones uncommitted. An unprepared BEGIN avoids that.
   */
  write<Result>(change: () => Result): Result {
    const connection = this.#connection;
    if (connection.inTransaction) return change();
    return explained(this.#file, () => {
      connection.exec("BEGIN IMMEDIATE");
      try {
        // A newer Pawl may migrate the database under a run that lasts for weeks.
        readableVersion(connection, this.#file, this.#version);
        const result = change();
        connection.exec("COMMIT");
        return result;
      } catch (error) {
        if (connection.inTransaction) connection.exec("ROLLBACK");
        throw error;
      }
    });
  }

  /** One statement, as a write of its own or within another. */
  run(statement: { run(): unknown }): void {
    this.write(() => statement.run());
  }

  close(): void {
    this.#connection.close();
    this.presence.withdraw();
  }
}

/** The switch takes a lock for which SQLite does not wait, so processes that race must retry. */
function useWriteAheadLog(connection: Database.Database): void {
  for (const deadline = Date.now() + busyTimeoutMs; ;) {
    try {
      connection.exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL");
      return;
    } catch (error) {
      const busy = (error as { code?: string }).code?.startsWith("SQLITE_BUSY");
      if (!busy || Date.now() > deadline) throw error;
    }
  }
}

/** What Drizzle's synchronous session calls. libSQL frees statements late, so they are reused. */
function cachingClient(connection: Database.Database, file: string): object {
  const statements = new Map<string, Database.Statement<unknown[]>>();
  return {
    prepare(sql: string): object {
      const statement = statements.get(sql) ?? explained(file, () => connection.prepare(sql));
      statements.set(sql, statement);
      const all = (...values: unknown[]): unknown[] =>
        explained(file, () => statement.raw(true).all(values));
      return {
        run: (...values: unknown[]) => statement.run(values),
        raw: () => ({ all, get: (...values: unknown[]) => all(...values)[0] }),
      };
    },
  };
}

/** For a query that is polled, or run for each task of a plan: Drizzle takes far longer to build one than SQLite to answer it. */
export function prepared<Query>(build: (db: Store["db"]) => Query): (store: Store) => Query {
  const queries = new WeakMap<Store, Query>();
  return (store) => {
    const query = queries.get(store) ?? build(store.db);
    queries.set(store, query);
    return query;
  };
}
