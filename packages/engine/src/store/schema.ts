import { blob, index, integer, primaryKey, real, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { Command, CommandError } from "../machines/command.ts";
import type { RunSnapshot } from "../machines/run-machine.ts";
import type { SliceSnapshot } from "../machines/slice-machine.ts";
import type { TaskSnapshot } from "../machines/task-machine.ts";
import type { TaskSpec } from "../machines/task.ts";
import type { Role } from "../ports/agent.ts";
import type { RungFacts } from "../ports/runner.ts";
import type { ShipSettings } from "../ports/settings.ts";
import type { Holder } from "./holder.ts";
import type {
  Attachments,
  Guidance,
  Handover,
  Hook,
  RungResults,
  Sight,
  RunMode,
  Tally,
  Wait,
} from "./stored.ts";

export const runs = sqliteTable(
  "runs",
  {
    id: text("id").primaryKey(),
    /** The git folder that all of a project's worktrees share. */
    repository: text("repository").notNull(),
    checkout: text("checkout").notNull(),
    /** The branch that the checkout was on; null for a detached HEAD. */
    startedOn: text("started_on"),
    /** Relative to the checkout, or absolute if it lies outside. */
    plan: text("plan").notNull(),
    mode: text("mode").$type<RunMode>().notNull().default("plan"),
    branch: text("branch").notNull(),
    base: text("base").notNull(),
    baseCommit: text("base_commit").notNull(),
    /** Where the run last knew its branch to be; null until the branch is cut. */
    tip: text("tip"),
    pullRequest: text("pull_request"),
    /** The plan was taken from the base, so edits to the checkout's copy do not count. */
    pinned: integer("pinned", { mode: "boolean" }).notNull(),
    /** Set while the run is handed to the server. */
    handover: text("handover", { mode: "json" }).$type<Handover>(),
    callbackUrl: text("callback_url"),
    /** Who hears of its endings: the callback, and those in the configuration at its last start. */
    hooks: text("hooks", { mode: "json" }).$type<Hook[]>().notNull(),
    flags: text("flags", { mode: "json" }).$type<Record<string, unknown>>().notNull(),
    state: text("state").notNull(),
    snapshot: text("snapshot", { mode: "json" }).$type<RunSnapshot>().notNull(),
    snapshotVersion: integer("snapshot_version").notNull(),
    epoch: integer("epoch").notNull(),
    owner: text("owner", { mode: "json" }).$type<Holder>(),
    leaseUntil: integer("lease_until").notNull(),
    /** The time that it has been running, without waits. */
    busyMs: integer("busy_ms").notNull(),
    createdAt: integer("created_at").notNull(),
    updatedAt: integer("updated_at").notNull(),
  },
  (table) => [
    index("runs_by_repository").on(table.repository),
    index("runs_by_state").on(table.state),
  ],
);

// oxlint-disable-next-line typescript/explicit-function-return-type -- Drizzle infers the column
const runId = () =>
  text("run_id")
    .notNull()
    .references(() => runs.id, { onDelete: "cascade" });

/** What was last read from the user's checkout, for when it cannot be read. */
export const inputs = sqliteTable("inputs", {
  runId: runId().primaryKey(),
  plan: blob("plan", { mode: "buffer" }).notNull(),
  attached: text("attached", { mode: "json" }).$type<Attachments>().notNull(),
  guidance: text("guidance", { mode: "json" }).$type<Guidance[]>().notNull(),
  steering: text("steering").notNull(),
});

export const tasks = sqliteTable(
  "tasks",
  {
    runId: runId(),
    id: text("id").notNull(),
    position: integer("position"),
    spec: text("spec", { mode: "json" }).$type<TaskSpec>().notNull(),
    state: text("state").notNull(),
    snapshot: text("snapshot", { mode: "json" }).$type<TaskSnapshot>().notNull(),
    snapshotVersion: integer("snapshot_version").notNull(),
    updatedAt: integer("updated_at").notNull(),
  },
  (table) => [primaryKey({ columns: [table.runId, table.id] })],
);

export const slices = sqliteTable(
  "slices",
  {
    runId: runId(),
    id: text("id").notNull(),
    state: text("state").notNull(),
    snapshot: text("snapshot", { mode: "json" }).$type<SliceSnapshot>().notNull(),
    snapshotVersion: integer("snapshot_version").notNull(),
  },
  (table) => [primaryKey({ columns: [table.runId, table.id] })],
);

/** One row for each run that has begun to ship. */
export const shipments = sqliteTable("shipments", {
  runId: runId().primaryKey(),
  /** The run's base commit at that time. Nothing older is its own work. */
  floor: text("floor").notNull(),
  /** What was last typed after `pawl ship`. */
  flags: text("flags", { mode: "json" }).$type<Partial<ShipSettings>>(),
  /** The rules by which the waiting slices were made. */
  grouping: text("grouping"),
  /** The last commit of the base for which a sync was made. */
  synced: text("synced"),
  /** Why the last pass failed. */
  problem: text("problem", { mode: "json" }).$type<CommandError>(),
});

export const events = sqliteTable(
  "events",
  {
    id: integer("id").primaryKey({ autoIncrement: true }),
    runId: runId(),
    taskId: text("task_id"),
    type: text("type").notNull(),
    data: text("data", { mode: "json" }).$type<object>().notNull(),
    at: integer("at").notNull(),
  },
  (table) => [index("events_by_run").on(table.runId, table.id)],
);

/** One row for each agent call, whatever came of it. */
export const calls = sqliteTable(
  "calls",
  {
    /** A run's id, or that of a `pawl plan`, which belongs to no run. */
    runId: text("run_id").notNull(),
    taskId: text("task_id").notNull(),
    attempt: integer("attempt").notNull(),
    role: text("role").$type<Role>().notNull(),
    round: integer("round").notNull(),
    agent: text("agent").notNull(),
    inputTokens: integer("input_tokens"),
    cachedTokens: integer("cached_tokens"),
    outputTokens: integer("output_tokens"),
    costUsd: real("cost_usd"),
    costEstimated: integer("cost_estimated", { mode: "boolean" }).notNull(),
    at: integer("at").notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.runId, table.taskId, table.attempt, table.role, table.round] }),
    index("calls_by_time").on(table.at),
  ],
);

/** Rate limits and outages, which every run on the host heeds. */
export const waits = sqliteTable("waits", {
  agent: text("agent").primaryKey(),
  reason: text("reason").$type<Wait["reason"]>().notNull(),
  message: text("message").notNull(),
  until: integer("until").notNull(),
  strikes: integer("strikes").notNull(),
});

/**
 * The facts of green rungs, by tree. A red rung is always climbed again, since the user may have
 * mended it. Under the ratchet, a candidate's results are here too, by its commit, until it is judged.
 */
export const facts = sqliteTable(
  "facts",
  {
    runId: runId(),
    tree: text("tree").notNull(),
    /** A digest of the rung and the workspace that it ran in. */
    key: text("key").notNull(),
    parent: text("parent").notNull(),
    facts: text("facts", { mode: "json" }).$type<RungFacts | RungResults | Sight>().notNull(),
  },
  (table) => [primaryKey({ columns: [table.runId, table.tree, table.key, table.parent] })],
);

/** Under the ratchet: the failures that the run's tip is known to have. */
export const baselines = sqliteTable("baselines", {
  runId: runId().primaryKey(),
  commit: text("commit").notNull(),
  tally: text("tally", { mode: "json" }).$type<Tally>().notNull(),
});

/** How other processes steer a run. Its owner answers each, and the sender takes the answer away. */
export const commands = sqliteTable("commands", {
  id: integer("id").primaryKey({ autoIncrement: true }),
  runId: runId(),
  command: text("command", { mode: "json" }).$type<Command>().notNull(),
  handled: integer("handled", { mode: "boolean" }).notNull(),
  refusal: text("refusal", { mode: "json" }).$type<CommandError>(),
});

/** Host-wide locks. One whose holder has died is free. */
export const locks = sqliteTable("locks", {
  name: text("name").primaryKey(),
  holder: text("holder", { mode: "json" }).$type<Holder>().notNull(),
});
