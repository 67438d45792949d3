import type { Fields } from "../fields/fields.ts";

const PATH_KEYS = ["specfilepath", "specfile", "specpath"];
const DOCUMENT = /\.(?:md|markdown|txt|jsonc?|ya?ml)$/i;

/** The file that holds the rest of a task. The field stays unread, so the agent sees the path too. */
export function specPathOf(task: Fields): string | null {
  const named = PATH_KEYS.map((key) => task.peek(key)).find((text) => text !== "");
  const path = (named ?? task.peek("spec")).replace(/#[\w-]*$/, "").replaceAll("\\", "/");
  if (!DOCUMENT.test(path) || /\p{Cc}|:\/\//u.test(path)) return null;
  // "See docs/a.md" is a sentence; "specs/Sign up.md" is not.
  return named !== undefined || /^\S*$|^[^\s/]*\//.test(path) ? path : null;
}
