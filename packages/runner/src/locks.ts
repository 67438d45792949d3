import { setTimeout as sleep } from "node:timers/promises";
import { tryLock, unlock, type Store } from "@pawl/engine";
import type { Watch } from "@pawl/engine/ports";
import { PawlError } from "@pawl/errors";
import { freePort, isListening } from "@pawl/process";

interface Waiter {
  store: Store;
  watch: Watch;
}

/** Runs the action under a host-wide lock. After an abort it runs unlocked, but starts nothing. */
export async function withLock<Result>(
  { store, watch }: Waiter,
  name: string | null,
  action: () => Promise<Result>,
): Promise<Result> {
  if (name === null) return action();
  for (let isReported = false; !tryLock(store, name); isReported = true) {
    if (watch.signal.aborted) return action();
    if (!isReported) watch.onProgress({ type: "turn.awaited", what: name });
    await sleep(100);
  }
  try {
    return await action();
  } finally {
    unlock(store, name);
  }
}

/** Lends a port on which nothing listens, so that no test can pass against another checkout's server. */
export async function withPort<Result>(
  waiter: Waiter,
  fixed: number | null,
  action: (port: number) => Promise<Result>,
): Promise<Result> {
  if (fixed === null) return withFreePort(action);
  return withLock(waiter, `port ${fixed}`, async () => {
    // After an engine is killed, the server that its rung started takes a moment to die too.
    for (let looks = 0; !waiter.watch.signal.aborted && (await isListening(fixed)); looks++) {
      if (looks === 20) {
        throw new PawlError(
          "environment",
          `Something else is listening on port ${fixed}, and the project's tests would talk to it.`,
          'Stop that server. If the tests can take their port from $PORT, set "port": "free".',
        );
      }
      await sleep(100);
    }
    return action(fixed);
  });
}

/** Ports that are given out. Until a server binds one, the system may offer it again. */
const lent = new Set<number>();

async function withFreePort<Result>(action: (port: number) => Promise<Result>): Promise<Result> {
  let port = await freePort();
  while (lent.has(port)) port = await freePort();
  lent.add(port);
  try {
    return await action(port);
  } finally {
    lent.delete(port);
  }
}
