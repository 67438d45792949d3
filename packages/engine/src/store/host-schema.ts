import { index, integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { Hook, News } from "../news/news.ts";
import type { HostLimits } from "../limits/host-limits.ts";
import type { Holder } from "./holder.ts";

// What belongs to the host as a whole, and to no one run.

/** The repositories that may be run over HTTP. */
export const projects = sqliteTable("projects", {
  name: text("name").primaryKey(),
  checkout: text("checkout").notNull(),
  repository: text("repository").notNull().unique(),
  createdAt: integer("created_at").notNull(),
});

export const tokens = sqliteTable("tokens", {
  id: text("id").primaryKey(),
  name: text("name"),
  /** SHA-256 of the whole token, which is random enough to need no salt. */
  hash: text("hash").notNull(),
  access: text("access").$type<"read" | "write" | "worker">().notNull(),
  /** Null for all of them. */
  project: text("project"),
  createdAt: integer("created_at").notNull(),
  revokedAt: integer("revoked_at"),
  /** Set for one that was printed in a link. */
  expiresAt: integer("expires_at"),
});

/** At most one row. It outlasts a crash, so that the limits hold until the server is back. */
export const servers = sqliteTable("servers", {
  holder: text("holder", { mode: "json" }).$type<Holder>().notNull(),
  limits: text("limits", { mode: "json" }).$type<HostLimits>().notNull(),
  /** Null until it listens. */
  url: text("url"),
  /** Renewed while it runs, for processes that cannot look at its own. */
  leaseUntil: integer("lease_until").notNull().default(0),
  /** Null if it feeds no workers. */
  cluster: text("cluster", { mode: "json" }).$type<ClusterSettings>(),
});

/** How a server reaches its workers. It holds no secret. */
export interface ClusterSettings {
  address: string;
  namespace: string;
  /** The paths of PEM files. Null is no TLS, unless there is an API key. */
  tls: { ca?: string; cert?: string; key?: string } | null;
  /** A worker that is silent for this long is lost. */
  workerTimeoutMs: number;
}

/** Calls of the runner that were sent to workers. */
export const jobs = sqliteTable(
  "jobs",
  {
    /** The id of its activity. */
    id: text("id").primaryKey(),
    runId: text("run_id").notNull(),
    /** The same whenever the call is repeated. */
    key: text("key").notNull().unique(),
    checkout: text("checkout").notNull(),
    /** Null once it is closed. */
    call: text("call", { mode: "json" }),
    /** Null until a worker has taken it. `firstLog` is how many logs the attempt had by then. */
    claim: text("claim", { mode: "json" }).$type<{
      worker: string;
      instance: string;
      firstLog: number;
    }>(),
    /** Null if it is open, or was closed with none. */
    answer: text("answer", { mode: "json" }),
  },
  (table) => [index("jobs_by_run").on(table.runId)],
);

/** Who holds the host's slots, and who is in line for one. */
export const tickets = sqliteTable("tickets", {
  id: integer("id").primaryKey({ autoIncrement: true }),
  kind: text("kind").$type<"agent" | "verify">().notNull(),
  repository: text("repository").notNull(),
  holder: text("holder", { mode: "json" }).$type<Holder>().notNull(),
  /** Its place in the line. */
  turn: integer("turn").notNull(),
  granted: integer("granted", { mode: "boolean" }).notNull(),
});

/** News that a hook has not yet taken. */
export const outbox = sqliteTable(
  "outbox",
  {
    /** Sent along, and the same on every try, so that a receiver can drop repeats. */
    id: text("id").primaryKey(),
    runId: text("run_id").notNull(),
    hook: text("hook", { mode: "json" }).$type<Hook>().notNull(),
    news: text("news", { mode: "json" }).$type<News>().notNull(),
    /** It is of one task, and is dropped if the whole run has news before it is first tried. */
    provisional: integer("provisional", { mode: "boolean" }).notNull(),
    tries: integer("tries").notNull(),
    dueAt: integer("due_at").notNull(),
  },
  (table) => [index("outbox_by_time").on(table.dueAt)],
);

/** Specs that are being, or have been, split into tasks for someone to read. */
export const proposals = sqliteTable("proposals", {
  id: text("id").primaryKey(),
  project: text("project").notNull(),
  spec: text("spec").notNull(),
  state: text("state").$type<"planning" | "ready" | "questions" | "failed">().notNull(),
  /** The plan's text, the questions a line each, or what went wrong. */
  answer: text("answer").notNull(),
  createdAt: integer("created_at").notNull(),
});

/** What each `Idempotency-Key` has made. */
export const receipts = sqliteTable(
  "receipts",
  {
    tokenId: text("token_id").notNull(),
    key: text("key").notNull(),
    /** A digest of the request. */
    request: text("request").notNull(),
    madeId: text("made_id").notNull(),
  },
  (table) => [primaryKey({ columns: [table.tokenId, table.key] })],
);
