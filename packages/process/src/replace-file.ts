import { writeFileSync } from "node:fs";
import writeFileAtomic from "write-file-atomic";

/**
 * A reader sees the old text or the new, whenever the writer is killed. With `fsync` that holds for a
 * power cut too. It is synchronous because the crash sweeps cannot see the library's other form write.
 */
export function replaceFile(file: string, text: string, { fsync = false } = {}): void {
  // The library ignores a short write, so on a nearly full disk it would put half a file in place.
  const tmpfileCreated = (temporary: string): void => writeFileSync(temporary, text);
  writeFileAtomic.sync(file, "", { fsync, tmpfileCreated });
}
