import { inPath } from "../port/names.ts";

/** Gitea's published types make every field optional, though it always sends them. Some are null. */
export type Sent<Shape> = {
  [Key in keyof Shape]-?: NonNullable<Shape[Key]> extends object
    ? Sent<NonNullable<Shape[Key]>> | null
    : NonNullable<Shape[Key]>;
};

export function repoPath(name: string): string {
  return `repos/${inPath(name)}`;
}
