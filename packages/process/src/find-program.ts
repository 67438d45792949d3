import { access, constants, stat } from "node:fs/promises";
import path from "node:path";
import type { Environment } from "./spec.ts";

/** Where `execvp` looks when there is no PATH. */
const defaultPath = "/usr/bin:/bin";

/** The absolute path of the file that starting `name` would run, or null. */
export async function findProgram(name: string, env: Environment): Promise<string | null> {
  const folders = name.includes("/") ? [""] : (env.PATH ?? defaultPath).split(path.delimiter);
  for (const folder of folders) {
    const file = path.resolve(folder, name);
    if (await isExecutable(file)) return file;
  }
  return null;
}

async function isExecutable(file: string): Promise<boolean> {
  try {
    await access(file, constants.X_OK);
    return (await stat(file)).isFile();
  } catch {
    return false;
  }
}
