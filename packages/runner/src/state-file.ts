import { writeFileSync } from "node:fs";
import { mkdir, readFile } from "node:fs/promises";
import path from "node:path";
import writeFileAtomic from "write-file-atomic";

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

/**
 * A reader sees the old text or the new, whenever the writer is killed. There is no fsync, since an
 * attempt writes many such files and can do without any that a power cut tears. It is synchronous
 * because the crash sweeps cannot see the writes of the library's other form.
 */
export function replaceFile(file: string, text: string): void {
  // The library ignores a short write, so on a nearly full disk it would put half a file in place.
  const tmpfileCreated = (temporary: string): void => writeFileSync(temporary, text);
  writeFileAtomic.sync(file, "", { fsync: false, tmpfileCreated });
}
