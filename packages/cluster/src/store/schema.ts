import { index, sqliteTable, text } from "drizzle-orm/sqlite-core";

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
