import { type DoneMark, readDoneMark, wordOf } from "./done-mark.ts";
import { type Fields, plainKey } from "./fields.ts";
import type { Edit } from "../syntax/source.ts";
import type { Scalar, Tree } from "../syntax/tree.ts";

const YES_FOR_NO = new Map(Object.entries({ false: "true", no: "yes", n: "y", 0: "1" }));

export function writeMarks(tree: Tree, tasks: Fields[], positions: readonly number[]): Edit[] {
  const marks = tasks.map((task) => readDoneMark(task));
  const usualMark = marks.find((mark) => mark !== null);
  const usualWord = marks.find((mark) => mark?.done && mark.kind === "status")?.node.text;

  return positions.flatMap((position) => {
    const task = tasks[position];
    if (task === undefined) throw new RangeError(`The plan has no task at position ${position}`);
    const mark = marks[position];
    if (mark) return mark.done ? [] : tree.replace(mark.node, doneValue(mark, usualWord));
    // The usual key may be taken here, by a value that is no mark.
    return usualMark && task.find(plainKey(usualMark.key)) === undefined
      ? tree.append(task.node, usualMark.key, doneValue(usualMark, usualWord))
      : tree.append(task.node, "passes", true);
  });
}

/** Done, in the vocabulary of this mark and of the file. */
function doneValue({ node, done, kind }: DoneMark, usualWord: string | undefined): Scalar {
  if (done) return node.value;
  if (kind === "status") return usualWord ?? inCaseOf(node.text, "done");
  if (typeof node.value === "number") return 1;
  const yes = typeof node.value === "string" ? YES_FOR_NO.get(wordOf(node)) : undefined;
  return yes === undefined ? true : inCaseOf(node.text, yes);
}

function inCaseOf(model: string, word: string): string {
  if (/^[A-Z][^a-z]*$/.test(model)) return word.toUpperCase();
  return /^[A-Z]/.test(model) ? word.charAt(0).toUpperCase() + word.slice(1) : word;
}
