import { isYes, wordOf } from "../fields/done-mark.ts";
import type { Fields } from "../fields/fields.ts";
import { PlanError } from "../error.ts";
import type { Warn } from "../reading.ts";
import type { Listed } from "./task-list.ts";

/** The lines of a beads export that are work. */
export function workIn(lines: Listed[], warn: Warn): Listed[] {
  const work = lines.filter(({ fields }) => isWork(fields));
  if (work.length === 0) {
    throw new PlanError(
      "The plan holds only memories, templates, messages or deleted issues.",
      "Add an issue with `bd create`, and export again.",
    );
  }
  warn(
    "This is an export from beads: marking it does not close an issue, and the next export overwrites the marks. Run `bd close` for the tasks that land.",
  );
  if (work.length < lines.length) {
    warn(
      `Lines skipped as no work (memories, templates, messages, pinned or deleted issues): ${lines.length - work.length}.`,
    );
  }
  return work;
}

function isWork(line: Fields): boolean {
  const word = (key: string): string => wordOf(line.find(key)?.value);
  return (
    ["", "issue"].includes(word("_type")) &&
    !["tombstone", "pinned"].includes(word("status")) &&
    word("issuetype") !== "message" &&
    !["istemplate", "ephemeral", "pinned"].some((key) => isYes(line.find(key)?.value))
  );
}
