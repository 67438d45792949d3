import { isUtf8 } from "node:buffer";
import { readFile, stat } from "node:fs/promises";

const largestMb = 10;

export async function readTextFile(file: string): Promise<string> {
  const stats = await stat(file);
  // Reading a pipe would never end.
  if (!stats.isFile()) throw new Error(`${file} is not a regular file.`);
  if (stats.size > largestMb * 1024 * 1024) {
    throw new Error(`${file} is larger than ${largestMb} MB. Search it instead.`);
  }
  const bytes = await readFile(file);
  if (!isUtf8(bytes) || bytes.includes(0)) throw new Error(`${file} is not UTF-8 text.`);
  return bytes.toString();
}
