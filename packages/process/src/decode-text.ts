import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { PawlError } from "@pawl/errors";

/**
 * The text of a file that a user gives: UTF-8, or UTF-16 with a byte order mark, which is dropped.
 * Throws a `PawlError` that names the file for anything else.
 */
export function decodeText(bytes: Uint8Array, name: string): string {
  try {
    const text = new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
    // UTF-32, and UTF-16 with no mark, can decode without an error, to text full of zeros.
    if (!text.slice(0, 4).includes("\0")) return text;
  } catch (error) {
    if (!(error instanceof TypeError)) throw error;
  }
  throw new PawlError("usage", `${name} is not UTF-8 text.`, "Save it as UTF-8.");
}

export function encodingOf(bytes: Uint8Array): "utf-8" | "utf-16le" | "utf-16be" {
  return getBOMEncoding(bytes) ?? "utf-8";
}

/** Whether this is a picture or the like, which is skipped when a whole folder is read. */
export function isBinary(bytes: Uint8Array, name: string): boolean {
  return !/\.(?:md|txt)$/i.test(name) && encodingOf(bytes) === "utf-8" && bytes.includes(0);
}
