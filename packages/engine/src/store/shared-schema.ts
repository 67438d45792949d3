import { integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { HostLimits } from "../ports/settings.ts";
import type { Holder } from "./holder.ts";

// What all runs on the host share. The tables that only the host or the cluster uses are in those packages.

/** The repositories that may be run over HTTP. */
export const projects = sqliteTable("projects", {
  name: text("name").primaryKey(),
  checkout: text("checkout").notNull(),
  repository: text("repository").notNull().unique(),
  createdAt: integer("created_at").notNull(),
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
