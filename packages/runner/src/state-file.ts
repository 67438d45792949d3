import { mkdir, readFile } from "node:fs/promises";
import path from "node:path";
import { replaceFile } from "@pawl/process";

/** Null if it was never written, or if a power cut tore it. Both mean "start from nothing". */
export async function readState<State>(file: string): Promise<State | null> {
  try {
    return JSON.parse(await readFile(file, "utf8")) as State;
  } catch (error) {
    if (error instanceof SyntaxError || (error as NodeJS.ErrnoException).code === "ENOENT") {
      return null;
    }
    throw error;
  }
}

export async function writeState(file: string, state: object): Promise<void> {
  await mkdir(path.dirname(file), { recursive: true });
  replaceFile(file, JSON.stringify(state));
}
