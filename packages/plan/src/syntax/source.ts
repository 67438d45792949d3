import { Buffer, isUtf8 } from "node:buffer";
import { PlanError } from "../error.ts";
import { MAX_BYTES } from "../limits.ts";

/** A file's text, with what it takes to find a character's bytes again. */
export interface Source {
  bytes: Uint8Array;
  encoding: "utf-8" | "utf-16le" | "utf-16be" | "windows-1252";
  bomLength: number;
  /** Without the byte order mark. */
  text: string;
}

/** Replaces a range of a source's text; an empty range inserts. */
export interface Edit {
  start: number;
  end: number;
  text: string;
}

export function insert(offset: number, text: string): Edit {
  return { start: offset, end: offset, text };
}

export function decode(bytes: Uint8Array): Source {
  if (bytes.length > MAX_BYTES) {
    throw new PlanError("The plan is larger than 20 MB.", "Split it into smaller plans.");
  }
  const { encoding, bomLength } = sniff(bytes);
  const decoder = new TextDecoder(encoding, { ignoreBOM: true });
  // Streaming avoids a fast path in some Node versions that mistakes Windows-1252 for Latin-1.
  const text = decoder.decode(bytes.subarray(bomLength), { stream: true }) + decoder.decode();
  if (text.slice(0, 4).includes("\0")) {
    throw new PlanError("The plan is not UTF-8 or UTF-16 text.", "Save it as UTF-8.");
  }
  return { bytes, encoding, bomLength, text };
}

/** For the files that come with a plan, which the same editor saved. They may be cut off anywhere. */
export function decodeText(bytes: Uint8Array): string {
  const { encoding } = sniff(bytes.subarray(0, 3));
  return new TextDecoder(encoding === "windows-1252" ? "utf-8" : encoding).decode(bytes);
}

/** Copies the bytes between the edits, so that nothing else can change by being encoded again. */
export function applyEdits(source: Source, edits: readonly Edit[]): Uint8Array {
  const byteLength = (start: number, end: number): number =>
    encode(source.text.slice(start, end), source.encoding).length;
  const parts: Uint8Array[] = [source.bytes.subarray(0, source.bomLength)];
  let offset = 0;
  let byte = source.bomLength;
  for (const edit of edits.toSorted((a, b) => a.start - b.start)) {
    const kept = byteLength(offset, edit.start);
    parts.push(source.bytes.subarray(byte, byte + kept), encode(edit.text, source.encoding));
    byte += kept + byteLength(edit.start, edit.end);
    offset = edit.end;
  }
  parts.push(source.bytes.subarray(byte));
  return Buffer.concat(parts);
}

/** `line 3, column 7`. It scans the text, so it is for errors and not for every task. */
export function locate(text: string, offset: number): string {
  const lines = text.slice(0, offset).split(/\r\n|\r|\n/);
  return `line ${lines.length}, column ${(lines.at(-1) ?? "").length + 1}`;
}

function sniff(bytes: Uint8Array): Pick<Source, "encoding" | "bomLength"> {
  const [first, second, third] = bytes;
  if (first === 0xff && second === 0xfe) return { encoding: "utf-16le", bomLength: 2 };
  if (first === 0xfe && second === 0xff) return { encoding: "utf-16be", bomLength: 2 };
  // A plan starts with an ASCII character, whose zero byte gives UTF-16 away.
  if (second === 0) return { encoding: "utf-16le", bomLength: 0 };
  if (first === 0) return { encoding: "utf-16be", bomLength: 0 };
  const bomLength = first === 0xef && second === 0xbb && third === 0xbf ? 3 : 0;
  return { encoding: isUtf8(bytes) ? "utf-8" : "windows-1252", bomLength };
}

function encode(text: string, encoding: Source["encoding"]): Uint8Array {
  switch (encoding) {
    case "utf-8":
      return Buffer.from(text, "utf8");
    case "utf-16le":
      return Buffer.from(text, "utf16le");
    case "utf-16be":
      return Buffer.from(text, "utf16le").swap16();
    case "windows-1252":
      // Right for the ASCII that edits write, and of the right length for everything else.
      return Buffer.from(text, "latin1");
  }
}
