import { decodeText, encodingOf } from "@pawl/process/text";
import { PlanError } from "../error.ts";
import { MAX_BYTES } from "../limits.ts";

/** Replaces a range of a source's text; an empty range inserts. */
export interface Edit {
  start: number;
  end: number;
  text: string;
  /** Which one, in a plan of several files. */
  file?: string;
}

export function insert(offset: number, text: string): Edit {
  return { start: offset, end: offset, text };
}

export function planText(bytes: Uint8Array, name = "The plan"): string {
  if (bytes.length > MAX_BYTES) {
    throw new PlanError("The plan is larger than 20 MB.", "Split it into smaller plans.");
  }
  return decodeText(bytes, name);
}

/** Keeps the encoding and the byte order mark. Decoding is strict, so no other byte can change. */
export function applyEdits(bytes: Uint8Array, text: string, edits: readonly Edit[]): Uint8Array {
  const encode = encoders[encodingOf(bytes)];
  const bomLength = bytes.length - encode(text).length;
  const parts: Uint8Array[] = [bytes.subarray(0, bomLength)];
  let offset = 0;
  for (const edit of edits.toSorted((a, b) => a.start - b.start)) {
    parts.push(encode(text.slice(offset, edit.start) + edit.text));
    offset = edit.end;
  }
  return Buffer.concat([...parts, encode(text.slice(offset))]);
}

/** `line 3, column 7`. It scans the text, so it is for errors and not for every task. */
export function locate(text: string, offset: number): string {
  const lines = text.slice(0, offset).split(/\r\n|\r|\n/);
  return `line ${lines.length}, column ${(lines.at(-1) ?? "").length + 1}`;
}

const encoders = {
  "utf-8": (text: string): Buffer => Buffer.from(text, "utf8"),
  "utf-16le": (text: string): Buffer => Buffer.from(text, "utf16le"),
  "utf-16be": (text: string): Buffer => Buffer.from(text, "utf16le").swap16(),
};
