import type { Dialect } from "../list/dialect.ts";
import type { Edit } from "../syntax/source.ts";
import type { Scalar, Tree } from "../syntax/tree.ts";
import { inCaseOf } from "../text.ts";
import { type DoneMark, setAsideMarks, wordOf } from "./done-mark.ts";
import type { Progress } from "./progress.ts";
import { DONE_FOR_OPEN, YES_FOR_NO } from "./write-marks.ts";

/** `blocked` and `in_progress` are open too, but would say something false of the task. */
const NOT_STARTED =
  /^(?:pending|open|todo|new|ready|backlog|planned|queued|notstarted|notdone|incomplete|fail(?:ing)?)$/;
const NO_FOR_YES = inverseOf(YES_FOR_NO).set("x", "");
const OPEN_FOR_DONE = inverseOf(DONE_FOR_OPEN);

/** The inverse of `writeMarks`. */
export function clearMarks(
  tree: Tree,
  tasks: readonly Progress[],
  dialect: Dialect,
  positions: readonly number[],
): Edit[] {
  const ofTasks = openValueIn(
    tasks.flatMap(({ mark }) => mark ?? []),
    dialect,
  );
  const ofParts = openValueIn(
    tasks.flatMap(({ parts }) => parts),
    dialect,
  );

  return positions.flatMap((position) => {
    const progress = tasks[position];
    if (!progress?.done) return [];
    const { task, mark, parts } = progress;
    const append = (key: string, value: Scalar): Edit[] => {
      if (tree.isShared(task.node)) throw notItsOwn(progress);
      return tree.append(task.node, key, value);
    };
    const clear = (one: DoneMark): Edit[] => {
      if (!tree.isShared(one.node)) return tree.replace(one.node, ofTasks(one));
      if (!one.entry.inherited) throw notItsOwn(progress);
      return append(one.entry.key, ofTasks(one));
    };
    const edits = [...(mark?.done ? [mark] : []), ...setAsideMarks(task)].flatMap(clear);
    if (progress.isImplied) return [...edits, ...append("passes", false)];
    if (parts.length === 0 || parts.some(({ done }) => !done)) return edits;
    return parts.some(({ node }) => tree.isShared(node))
      ? [...edits, ...append("passes", false)]
      : [...edits, ...parts.flatMap((part) => tree.replace(part.node, ofParts(part)))];
  });
}

/** How these marks would say open in place of one that says done. */
function openValueIn(marks: readonly DoneMark[], dialect: Dialect): (mark: DoneMark) => Scalar {
  const seen = marks.find(({ node }) => NOT_STARTED.test(wordOf(node)))?.node.text.trim();
  const usual = OPEN_FOR_DONE.get(String(dialect.mark?.value)) ?? "pending";
  return ({ node, kind }) => {
    if (kind === "status")
      return seen ?? inCaseOf(node.text, OPEN_FOR_DONE.get(wordOf(node)) ?? usual);
    if (typeof node.value === "number") return 0;
    const no = typeof node.value === "string" ? NO_FOR_YES.get(wordOf(node)) : undefined;
    return no === undefined ? false : inCaseOf(node.text, no);
  };
}

function notItsOwn({ task, mark }: Progress): Error {
  return task.error(
    "cannot be opened alone, since a YAML alias repeats its done mark",
    'Give this task and those that copy it a plain mark each, such as "passes: true".',
    mark?.node,
  );
}

function inverseOf(words: ReadonlyMap<string, string>): Map<string, string> {
  return new Map([...words].map(([key, value]) => [value, key]));
}
