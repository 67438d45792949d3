import { createHash } from "node:crypto";

export function digest(value: unknown, length = 16): string {
  return createHash("sha256").update(JSON.stringify(value)).digest("hex").slice(0, length);
}

/** Any text as part of a path or a ref. Different texts may give the same slug. */
export function slug(text: string): string {
  const words =
    text
      .normalize("NFKD")
      .toLowerCase()
      .match(/[a-z0-9_]+/g) ?? [];
  return words.join("-").slice(0, 40).replace(/-$/, "");
}

/** A slug that is unique too, even on a disk that ignores case. */
export function uniqueSlug(text: string): string {
  return [slug(text), digest(text, 8)].filter(Boolean).join("-");
}
