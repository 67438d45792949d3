import { rm, stat } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";

/** No living git holds a ref's lock for this long. */
const staleLockMs = 2000;

/**
 * Waits until a ref's lock is let go, or is old enough to remove. Its age counts from when it was
 * made, or restarts in quick succession would each begin the wait again and never get past it.
 */
export async function waitOutLock(file: string): Promise<void> {
  // The disk's clock may be ahead of ours.
  const firstSeen = Date.now();
  const madeAt = async (): Promise<number | undefined> =>
    (await stat(file).catch(() => null))?.mtimeMs;
  const made = await madeAt();
  while (made !== undefined && made === (await madeAt())) {
    if (Date.now() - Math.min(made, firstSeen) >= staleLockMs) return rm(file, { force: true });
    await sleep(25);
  }
}
