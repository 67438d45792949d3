import { createHash } from "node:crypto";
import { chmod, mkdtemp, readdir, readlink, realpath, rm } from "node:fs/promises";
import { hostname } from "node:os";
import path from "node:path";
import type { Environment } from "./spec.ts";
import { processTable } from "./table/process-table.ts";

/** The path of a socket may have about 100 bytes, and tools make folders of their own below ours. */
const longestParent = 24;

const swept = new Set<string>();
let prefix: Promise<string> | undefined;

/**
 * Makes a folder that only this user can enter, with a short path on which no folder starts with a
 * dot. Its name holds this process's id, so the next Pawl removes it if this one is killed.
 */
export async function makeTemporaryFolder(env: Environment): Promise<string> {
  const usersOwn = await realpath(env.TMPDIR || "/tmp").catch(() => "/tmp");
  const isFit = Buffer.byteLength(usersOwn) <= longestParent && !usersOwn.includes("/.");
  const [first, second] = isFit ? [usersOwn, "/tmp"] : ["/tmp", usersOwn];
  return makeIn(first).catch(() => makeIn(second));
}

/** A folder that a command has made impossible to remove is left for the system to clean up. */
export async function removeTemporaryFolder(folder: string): Promise<void> {
  const remove = (): Promise<void> => rm(folder, { recursive: true, force: true });
  await remove()
    .catch(() => unlock(folder).then(remove))
    .catch(() => {});
}

async function makeIn(parent: string): Promise<string> {
  const start = await (prefix ??= namePrefix());
  const folder = await mkdtemp(path.join(await realpath(parent), `${start}${process.pid}-`));
  if (!swept.has(parent)) {
    swept.add(parent);
    await removeOrphans(parent, start);
  }
  return folder;
}

/** Containers may share a temporary folder but not their pids, so each gets its own prefix. */
async function namePrefix(): Promise<string> {
  const place = hostname() + (await readlink("/proc/self/ns/pid").catch(() => ""));
  return `pawl${createHash("sha256").update(place).digest("hex").slice(0, 4)}-`;
}

async function removeOrphans(parent: string, start: string): Promise<void> {
  const ours = new RegExp(`^${start}(\\d+)-\\w{6}$`);
  for (const entry of await readdir(parent, { withFileTypes: true }).catch(() => [])) {
    const owner = entry.isDirectory() ? ours.exec(entry.name)?.[1] : undefined;
    if (owner !== undefined && (processTable.find(Number(owner))?.isZombie ?? true))
      await removeTemporaryFolder(path.join(parent, entry.name));
  }
}

/** Nothing can be removed from a read-only folder, and tests of permissions leave those behind. */
async function unlock(folder: string): Promise<void> {
  await chmod(folder, 0o700);
  for (const entry of await readdir(folder, { withFileTypes: true }))
    if (entry.isDirectory()) await unlock(path.join(folder, entry.name));
}
