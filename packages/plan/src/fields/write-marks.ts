import type { Dialect } from "../list/dialect.ts";
import type { Edit } from "../syntax/source.ts";
import type { Scalar, Tree } from "../syntax/tree.ts";
import { inCaseOf } from "../text.ts";
import { type DoneMark, wordOf } from "./done-mark.ts";
import { plainKey } from "./fields.ts";
import type { Progress } from "./progress.ts";

/** How this file says done. */
interface Vocabulary {
  word: (model: string) => string;
  /** For a task with no mark. */
  newMark: { key: string; value: Scalar };
}

const PASSES = { key: "passes", value: true };
export const YES_FOR_NO = new Map(
  Object.entries({ false: "true", no: "yes", n: "y", 0: "1", off: "on" }),
);
export const DONE_FOR_OPEN = new Map(
  Object.entries({ open: "closed", failing: "passing", fail: "pass", incomplete: "complete" }),
);

export function writeMarks(
  tree: Tree,
  tasks: readonly Progress[],
  dialect: Dialect,
  positions: readonly number[],
): Edit[] {
  const vocabulary = vocabularyOf(
    tasks.flatMap(({ mark }) => mark ?? []),
    dialect,
  );
  const ofParts = vocabularyOf(
    tasks.flatMap(({ parts }) => parts),
    dialect,
  );

  return positions.flatMap((position) => {
    const progress = tasks[position];
    if (progress === undefined || progress.done) return [];
    const { task, mark } = progress;
    const inPlace = marksToSet(tree, progress);
    if (inPlace.length > 0) {
      return inPlace.flatMap((one) =>
        tree.replace(one.node, doneValue(one, mark ? vocabulary : ofParts)),
      );
    }
    if (mark !== null) return tree.append(task.node, mark.entry.key, doneValue(mark, vocabulary));
    // The usual key may be taken here, by a value that is no mark.
    const { key, value } = task.has(plainKey(vocabulary.newMark.key)) ? PASSES : vocabulary.newMark;
    return tree.append(task.node, key, value);
  });
}

/** Refuses a task that could not be marked alone, before any work is done on it. */
export function checkMarkable(tree: Tree, progress: Progress): void {
  const { task, mark, done } = progress;
  if (done || marksToSet(tree, progress).length > 0) return;
  if (!tree.isShared(task.node) && (mark === null || mark.entry.inherited)) return;
  throw task.error(
    "has no done mark that is its alone, since a YAML alias repeats it or it has no value",
    'Give this task and those that copy it a plain mark each, such as "passes: false".',
    mark?.node,
  );
}

/** Empty if the task needs a new entry instead. */
function marksToSet(tree: Tree, { mark, parts }: Progress): DoneMark[] {
  const open = mark === null ? parts.filter(({ done }) => !done) : [mark];
  return open.some(({ node }) => tree.isShared(node)) ? [] : open;
}

function vocabularyOf(marks: DoneMark[], dialect: Dialect): Vocabulary {
  const statuses = marks.filter(({ kind }) => kind === "status");
  const seen = statuses.find(({ done }) => done)?.node.text.trim();
  const [opposite = "done"] = statuses.flatMap(({ node }) => DONE_FOR_OPEN.get(wordOf(node)) ?? []);
  const unseen = typeof dialect.mark?.value === "string" ? dialect.mark.value : opposite;
  const word = (model: string): string => seen ?? inCaseOf(model, unseen);
  const [usual] = marks;
  const newMark = usual && { key: usual.entry.key, value: doneValue(usual, { word }) };
  return { word, newMark: newMark ?? dialect.mark ?? PASSES };
}

function doneValue({ node, done, kind }: DoneMark, { word }: Pick<Vocabulary, "word">): Scalar {
  if (done) return node.value;
  if (kind === "status") return word(node.text);
  if (typeof node.value === "number") return 1;
  const yes = typeof node.value === "string" ? YES_FOR_NO.get(wordOf(node)) : undefined;
  return yes === undefined ? true : inCaseOf(node.text, yes);
}
