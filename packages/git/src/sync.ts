import { open } from "node:fs/promises";
import path from "node:path";
import pLimit from "p-limit";
import type { Repository } from "./repository.ts";

/** Puts files under a folder of objects on disk, with their names. By default git syncs no loose object. */
export function syncObjects(folder: string, files: readonly string[]): Promise<void> {
  return syncAll([...files, ...new Set([...files.map((file) => path.dirname(file)), folder])]);
}

/** Git syncs a ref's new content, but not the rename that puts it in place. */
export function syncRef({ commonDir }: Repository, ref: string): Promise<void> {
  const parts = ref.split("/").slice(0, -1);
  return syncAll(parts.map((_, index) => path.join(commonDir, ...parts.slice(0, index + 1))));
}

async function syncAll(paths: readonly string[]): Promise<void> {
  await pLimit(32).map(paths, sync);
}

async function sync(file: string): Promise<void> {
  // A missing file is an object in a pack, which git has synced itself.
  const handle = await open(file).catch(() => null);
  try {
    await handle?.sync();
  } catch (error) {
    // Some file systems cannot sync a folder.
    if (!["EINVAL", "ENOTSUP"].includes((error as NodeJS.ErrnoException).code ?? "")) throw error;
  } finally {
    await handle?.close();
  }
}
