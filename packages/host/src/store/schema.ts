import type { Hook } from "@pawl/engine";
import { index, integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { News } from "../news/news.ts";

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
  /** Set for the code of a link, and for the token that it is exchanged for. */
  expiresAt: integer("expires_at"),
});

/** News that a hook has not yet taken. */
export const outbox = sqliteTable(
  "outbox",
  {
    /** Sent along, and the same on every try, so that a receiver can drop repeats. */
    id: text("id").primaryKey(),
    runId: text("run_id").notNull(),
    hook: text("hook", { mode: "json" }).$type<Hook | { issue: string }>().notNull(),
    /** Empty for an issue, whose comment is worded when it is sent. */
    news: text("news", { mode: "json" }).$type<News | Record<string, never>>().notNull(),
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
  /** What the planner reads. Null is the project's own base. */
  base: text("base"),
  state: text("state")
    .$type<"planning" | "ready" | "questions" | "failed" | "cancelled">()
    .notNull(),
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
