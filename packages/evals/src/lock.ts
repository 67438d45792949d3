import { readlink, rm, symlink } from "node:fs/promises";
import path from "node:path";
import { PawlError } from "@pawl/host";
import { currentProcess, isAlive, type ProcessIdentity } from "@pawl/process";

/** One process at a time works on an eval. A dead one's lock is taken at once. */
export async function withLock<T>(folder: string, action: () => Promise<T>): Promise<T> {
  const lock = path.join(folder, "lock");
  while (!(await take(lock))) {
    const holder = JSON.parse(await readlink(lock).catch(() => "null")) as ProcessIdentity | null;
    if (holder && isAlive(holder)) {
      const cause = `Process ${holder.pid} is working on this eval.`;
      throw new PawlError("environment", cause, "Wait for it, or stop it.");
    }
    await rm(lock, { force: true });
  }
  try {
    return await action();
  } finally {
    await rm(lock, { force: true });
  }
}

/** A link comes into being with its content, so nobody reads half a lock. */
async function take(lock: string): Promise<boolean> {
  try {
    await symlink(JSON.stringify(currentProcess()), lock);
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "EEXIST") return false;
    throw error;
  }
}
