import { posix } from "node:path";
import { importsIn, moduleOf, replaceImports } from "../outline/imports.ts";
import { importsRemoved, usesRemoved, type Removed } from "./subjects.ts";

/**
 * An old test file that cannot load its subject says nothing of it. So it gets the new file's
 * imports in place of those that the change has broken. Null if it has broken none.
 */
export function withWorkingImports(
  [from, then]: [path: string, text: string],
  [to, now]: [path: string, text: string],
  removed: Removed,
): string | null {
  const old = importsIn(then);
  const hasLeft = posix.dirname(from) !== posix.dirname(to);
  const isBroken = (statement: string): boolean =>
    importsRemoved(statement, removed) || usesRemoved(statement.replace(/^\w+/, ""), removed);
  if (!old.some(isBroken)) return null;
  const isStale = (statement: string): boolean =>
    isBroken(statement) || (hasLeft && moduleOf(statement).startsWith("."));
  const kept = new Set(old.filter((statement) => !isStale(statement)).map(moduleOf));
  const fresh = importsIn(now).filter((statement) => !kept.has(moduleOf(statement)));
  return replaceImports(then, (statement) =>
    isStale(statement) ? fresh.splice(0).join("\n") : statement,
  );
}
