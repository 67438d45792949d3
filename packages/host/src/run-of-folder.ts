import { readFile } from "node:fs/promises";
import path from "node:path";
import { runMarker } from "@pawl/engine/ports";

/** The run's id, if `cwd` is in a folder of `pawl open`. */
export async function runOfFolder(cwd: string): Promise<string | undefined> {
  const id = await readFile(path.join(cwd, runMarker), "utf8").catch(() => undefined);
  const parent = path.dirname(cwd);
  return id ?? (parent === cwd ? undefined : runOfFolder(parent));
}
