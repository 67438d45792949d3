import { digest } from "@pawl/process";
import { sameName } from "./names.ts";
import type { Comment } from "./service.ts";

/** It opens the comment, where no cut and no unclosed fence can reach it, and where a quotation never is. */
export function markerFor(key: string): string {
  return `<!-- pawl:${digest(key, 32)} -->`;
}

/** Anybody can write a marker, and a person who lends Pawl a token still comments under that name. */
export function isOwn({ author, text }: Comment, me: string, key?: string): boolean {
  return sameName(author, me) && text.startsWith(key === undefined ? "<!-- pawl:" : markerFor(key));
}
