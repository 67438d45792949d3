import { groupBy } from "../group-by.ts";
import { applyEdits, planText, type Edit } from "../syntax/source.ts";

/** A folder's files by their paths in it. A file that is not text that Pawl reads is there, but empty. */
export type Folder = Map<string, Uint8Array>;

// No text file starts like this, so the bytes say by themselves what they are. They are stored.
const MAGIC = Buffer.from("\0pawl folder 1\n");

/** A folder as one plan's bytes, so that it is stored, compared, read and marked as a file is. */
export function packFolder(files: Folder): Buffer {
  const sorted = [...files].sort(([a], [b]) => (a < b ? -1 : 1));
  const index = JSON.stringify(sorted.map(([name, { length }]) => [name, length]));
  return Buffer.concat([MAGIC, Buffer.from(`${index}\n`), ...sorted.map(([, bytes]) => bytes)]);
}

/** Null for the bytes of a single file. */
export function unpackFolder(bytes: Uint8Array): Folder | null {
  if (!MAGIC.equals(bytes.subarray(0, MAGIC.length))) return null;
  let offset = bytes.indexOf(0x0a, MAGIC.length) + 1;
  const sizes = indexOf(Buffer.from(bytes.subarray(MAGIC.length, offset)).toString());
  return (
    sizes && new Map(sizes.map(([name, size]) => [name, bytes.subarray(offset, (offset += size))]))
  );
}

export function editFolder(folder: Folder, edits: readonly Edit[]): Buffer {
  const byFile = groupBy(edits, ({ file }) => [file]);
  const edited = [...folder].map(([name, bytes]): [string, Uint8Array] => {
    const own = byFile.get(name);
    return [name, own ? applyEdits(bytes, planText(bytes), own) : bytes];
  });
  return packFolder(new Map(edited));
}

/** A plan that is sent as text may imitate a folder, so no name may lead out of it. */
function indexOf(text: string): [string, number][] | null {
  const isEntry = (entry: unknown): entry is [string, number] =>
    Array.isArray(entry) &&
    typeof entry[0] === "string" &&
    Number.isSafeInteger(entry[1]) &&
    entry[0].split("/").every((part) => /^[^.]/.test(part));
  try {
    const index: unknown = JSON.parse(text);
    return Array.isArray(index) && index.every(isEntry) ? index : null;
  } catch {
    return null;
  }
}
