import { and, eq, sql } from "drizzle-orm";
import type { Command, CommandError } from "../machines/command.ts";
import { commands } from "./schema.ts";
import { prepared, type Store } from "./store.ts";

export function insertCommand(store: Store, runId: string, command: Command): number {
  const insert = store.db.insert(commands).values({ runId, command, handled: false });
  return store.write(() => insert.returning({ id: commands.id }).get().id);
}

export function listWaitingCommands(
  store: Store,
  runId: string,
): { id: number; command: Command }[] {
  return waitingCommands(store).all({ runId });
}

const waitingCommands = prepared((db) => {
  const waiting = and(eq(commands.runId, sql.placeholder("runId")), eq(commands.handled, false));
  return db.select().from(commands).where(waiting).orderBy(commands.id).prepare();
});

export function markHandled(store: Store, id: number, refusal: CommandError | null): void {
  store.run(store.db.update(commands).set({ handled: true, refusal }).where(eq(commands.id, id)));
}

/** Undefined while the command waits. What it did is in the event log, so its row can go. */
export function takeReply(store: Store, id: number): { refusal: CommandError | null } | undefined {
  const handled = and(eq(commands.id, id), eq(commands.handled, true));
  return store.write(() => store.db.delete(commands).where(handled).returning().get());
}
