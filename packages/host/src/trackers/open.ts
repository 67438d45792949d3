import type { Issue, Tracker, TrackerQuery } from "@pawl/engine/ports";
import { openTracker } from "@pawl/forges";
import type { Repository } from "@pawl/git";
import type { Environment } from "@pawl/process";
import type { Config } from "../config/index.ts";
import { forgeOptions } from "../wiring/forge.ts";

/** A tracker remembers what it has read, and spaces its writes, so a process has one for each query. */
const opened = new WeakMap<Environment, Map<string, Promise<Tracker>>>();

export interface TrackerPlace {
  repository: Pick<Repository, "git" | "root">;
  config: Config;
  env: Environment;
}

export async function trackerAt(place: TrackerPlace, query: TrackerQuery): Promise<Tracker> {
  const { repository, config, env } = place;
  const known = opened.get(env) ?? new Map<string, Promise<Tracker>>();
  opened.set(env, known);
  const key = JSON.stringify([repository.root, query, config.forge]);
  const tracker =
    known.get(key) ??
    forgeOptions(repository.git, config, env).then((options) => openTracker(query, options));
  known.set(key, tracker);
  return tracker.catch((error: unknown) => {
    known.delete(key);
    throw error;
  });
}

export function readIssues(
  place: TrackerPlace,
  query: TrackerQuery,
  signal?: AbortSignal,
): Promise<Issue[]> {
  return untilAborted(
    trackerAt(place, query).then((tracker) => tracker.issues()),
    signal,
  );
}

/** The tracker is shared, so one caller's signal only ends that caller's wait. */
export function untilAborted<Value>(work: Promise<Value>, signal?: AbortSignal): Promise<Value> {
  return new Promise((resolve, reject) => {
    const stop = (): void => reject(signal?.reason as Error);
    if (signal?.aborted) stop();
    signal?.addEventListener("abort", stop);
    void work.then(resolve, reject).finally(() => signal?.removeEventListener("abort", stop));
  });
}
