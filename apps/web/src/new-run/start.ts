import type { NewRun } from "@pawl/http/client";
import type { ReactNode } from "react";
import { randomKey } from "../api/stored.ts";

export type Source = Pick<NewRun, "plan" | "planId" | "edits" | "goal">;

/** What each way of starting a run is given. */
export interface Starter {
  /** `onStarted` is called once the server has the run. */
  start: (source: Source, onStarted?: () => void) => void;
  /** Why the last start failed, if it was from here and no field is to blame. */
  failure: ReactNode;
}

const prefix = "pawl start ";

// A link to the form asks for a new run, while Back and a reload return to the one that was asked for.
addEventListener("pushState", () => {
  if (location.pathname !== "/new") return;
  for (const key of Object.keys(sessionStorage))
    if (key.startsWith(prefix)) sessionStorage.removeItem(key);
});

/** The same request from the same visit to the form gives the same run. */
export function idempotencyKeyOf(request: NewRun): string {
  const name = prefix + JSON.stringify(request);
  const key = sessionStorage.getItem(name) ?? randomKey();
  sessionStorage.setItem(name, key);
  return key;
}
