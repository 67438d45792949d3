import { spellingsOf, type Secret } from "@pawl/process";
import type { Sighting } from "./credentials.ts";

interface Needle extends Sighting {
  bytes: Buffer;
}

/** A shorter value counts only as a word of its own, since it may be a part of many others. */
const shortestInsideWord = 12;
const wordCharacter = /[A-Za-z\d]/;

/** Gives a function that finds the sensitive values in any bytes. */
export function valueFinder(secrets: readonly Secret[]): (bytes: Buffer) => Sighting[] {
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
