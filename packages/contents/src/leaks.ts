import {
  blobSize,
  readInPieces,
  textsAmong,
  type Difference,
  type Git,
  type TreeEntry,
} from "@pawl/git";
import { asText, maskSecrets, spellingsOf, type Secret } from "@pawl/process";
import { findCredentials, type Sighting } from "./credentials.ts";
import type { Leak } from "./unfit.ts";

export interface LeakSearch {
  secrets: readonly Secret[];
  /** Whether secretlint looks at this file too. */
  lints: (file: string) => boolean;
  /** Commits or trees. What one of them holds is no leak. */
  bases: readonly string[];
}

/** Pieces overlap by this much, so that a private key is whole in one of them. */
const overlapBytes = 16_384;

/** The secrets that a change adds, in the names and contents of its files. */
export async function findLeaks(
  git: Git,
  differences: readonly Difference[],
  { secrets, lints, bases }: LeakSearch,
): Promise<Leak[]> {
  const findValues = valueFinder(secrets);
  const look = async (file: string, bytes: Buffer): Promise<Sighting[]> => [
    ...findValues(bytes),
    ...(lints(file) ? await findCredentials(file, readable(bytes)) : []),
  ];
  const lookInto = async (file: string, entry: TreeEntry | null): Promise<Sighting[]> => {
    if (entry === null || entry.mode === "160000") return [];
    const found: Sighting[] = [];
    let carried: Buffer = Buffer.alloc(0);
    await readInPieces(
      git,
      { id: entry.id, size: await blobSize(git, entry.id) },
      async (piece) => {
        found.push(
          ...(await look(file, carried.length > 0 ? Buffer.concat([carried, piece]) : piece)),
        );
        if (piece.length > overlapBytes) carried = piece.subarray(-overlapBytes);
      },
    );
    return found;
  };

  const oldBlobs = new Set(differences.map(({ before }) => before?.id));
  const seen: (Sighting & { file: string; inName: boolean })[] = [];
  for (const { path: file, before, after } of differences) {
    const inName = before ? [] : await look(file, Buffer.from(file));
    const inside = oldBlobs.has(after?.id) ? [] : await lookInto(file, after);
    seen.push(
      ...inName.map((sighting) => ({ ...sighting, file, inName: true })),
      ...inside.map((sighting) => ({ ...sighting, file, inName: false })),
    );
  }
  if (seen.length === 0) return [];

  const fresh = new Set(seen.map(({ text }) => text));
  for (const base of new Set(bases))
    for (const text of await textsAmong(git, base, [...fresh])) fresh.delete(text);
  // Git finds no value that is encoded, behind an LFS pointer or in a name.
  const suspects = new Set(seen.map(({ file }) => file));
  for (const { path: file, before, after } of differences) {
    if (fresh.size === 0 || before === null || (after && !suspects.has(file))) continue;
    for (const { text } of [...(await lookInto(file, before)), ...findValues(Buffer.from(file))])
      fresh.delete(text);
  }

  const texts = seen.map(({ text }) => text);
  const leaks = new Map<string, Leak>();
  for (const { text, what, inName, file } of seen.filter((one) => fresh.has(one.text))) {
    // One value may be known in several ways, of which the first says most.
    const key = `${file}\0${text}`;
    if (!leaks.has(key))
      leaks.set(key, { kind: "secret", file: maskSecrets(file, texts), inName, what });
  }
  return [...new Map([...leaks.values()].map((leak) => [JSON.stringify(leak), leak])).values()];
}

/** Of a file that is not text, the stretches that are. */
function readable(bytes: Buffer): string {
  return asText(bytes) ?? (bytes.toString("latin1").match(/[\n\x20-\x7e]{20,}/g) ?? []).join("\n");
}

interface Needle extends Sighting {
  bytes: Buffer;
}

/** A shorter value counts only as a word of its own, since it may be a part of many others. */
const shortestInsideWord = 12;
const wordCharacter = /[A-Za-z\d]/;

/** Gives a function that finds the sensitive values in any bytes. */
function valueFinder(secrets: readonly Secret[]): (bytes: Buffer) => Sighting[] {
  const needles = secrets.filter(({ isSensitive }) => isSensitive).flatMap(needlesFor);
  return (bytes) => {
    const mayBeWide = bytes.includes(0);
    // A value from a file in an old code page has lost its accents, so these bytes must lose theirs.
    const asRead = (text: string): Buffer =>
      text.includes("\ufffd") ? Buffer.from(bytes.toString()) : bytes;
    return needles.filter(
      (needle) => (mayBeWide || needle.bytes[1] !== 0) && holds(asRead(needle.text), needle.bytes),
    );
  };
}

function needlesFor({ value, source, isBinary }: Secret): Needle[] {
  const what = `a value from ${source}`;
  const lines = value.includes("\n")
    ? value.split("\n").filter((line) => line.trim().length >= 16)
    : [value];
  return [
    ...(isBinary ? [{ text: value, what, bytes: Buffer.from(value, "base64") }] : []),
    ...lines.flatMap((line) => {
      const text = line.trim();
      const spelled = spellingsOf(text).map((spelling) => Buffer.from(spelling));
      // Without its last byte, the same bytes are in UTF-16 of either order.
      const wide = Buffer.from(text, "utf16le").subarray(0, -1);
      return [...spelled, wide].map((bytes) => ({ text, what, bytes }));
    }),
  ];
}

function holds(bytes: Buffer, needle: Buffer): boolean {
  const isInWord = (at: number): boolean => wordCharacter.test(String.fromCharCode(bytes[at] ?? 0));
  for (let at = bytes.indexOf(needle); at >= 0; at = bytes.indexOf(needle, at + 1)) {
    if (needle.length >= shortestInsideWord) return true;
    if (!isInWord(at - 1) && !isInWord(at + needle.length)) return true;
  }
  return false;
}
