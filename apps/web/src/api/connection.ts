import { ApiError } from "@pawl/http/client";
import { useSyncExternalStore } from "react";

export interface Connection {
  /** When the server was last heard from, if it cannot be reached now. */
  staleSince: number | null;
  isRefused: boolean;
}

let connection: Connection = { staleSince: null, isRefused: false };
const listeners = new Set<() => void>();

export function noteAnswer(): void {
  if (connection.staleSince !== null) publish({ ...connection, staleSince: null });
}

export function noteFailure(error?: unknown): void {
  if (error instanceof ApiError && error.status < 500) {
    if (error.status === 401 || error.status === 429)
      publish({ staleSince: null, isRefused: true });
  } else if (connection.staleSince === null) publish({ ...connection, staleSince: Date.now() });
}

export function useConnection(): Connection {
  return useSyncExternalStore(subscribe, () => connection);
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function publish(next: Connection): void {
  connection = next;
  for (const listener of listeners) listener();
}
