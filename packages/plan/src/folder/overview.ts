import { looseKey } from "../fields/names.ts";
import type { Implied } from "../fields/progress.ts";
import { meaningOf } from "../fields/status-words.ts";
import { groupBy } from "../group-by.ts";
import { descendants } from "../markdown/blocks.ts";
import { parseDocument } from "../markdown/document.ts";
import { bare, type Grid, gridsIn } from "../markdown/shapes/rows.ts";
import { statusIn } from "../markdown/status.ts";
import { namesIn, NEEDS, STATUS } from "./body-fields.ts";

/** What a folder's README or index says of one of its tasks. */
export interface Mention {
  implied?: Implied;
  needs: string[];
}

/** An item or a row, with the text that says which task it is about. */
interface Line extends Mention {
  subject: string;
  /** In a list, a plain "1." is the list's own numbering. */
  isRow: boolean;
}

const STATUS_COLUMN = new RegExp(`^(?:${STATUS}|done|completed?)$`, "i");
const NEEDS_COLUMN = new RegExp(`^(?:${NEEDS}|dependency)$`, "i");
const FILE = /(?:[\w.-]{1,100}\/){0,3}[\w.%-]{1,200}\.(?:md|markdown|txt|jsonc?|ya?ml|toml)\b/gi;
const NUMBER = /^(?:[a-z]{1,12}[-_ ]?)?\d+(?:\.\d+)*[a-z]?(?![a-z\d])/i;
const IMPLIED: Record<string, Implied> = {
  done: "done",
  deferred: "deferred",
  dropped: "cancelled",
};

/** By the paths of the tasks that the overviews list, with a box or in a table. */
export function mentionsIn(
  overviews: readonly string[],
  tasks: readonly { path: string; name: string }[],
): Map<string, Mention> {
  const byName = groupBy(
    tasks,
    ({ path, name }) => new Set([path, path.replace(/.*\//, ""), name]),
  );
  const byNumber = groupBy(tasks, ({ name }) => NUMBER.exec(name)?.map(looseKey) ?? []);
  const taskOf = ({ subject, isRow }: Line): string | undefined => {
    const lead = subject.replace(/^[\s*_`[#]+/, "");
    const number = NUMBER.exec(lead)?.[0] ?? "";
    const isLabel = isRow || !/^[1-9][\d.]*$/.test(number);
    const files = (subject.match(FILE) ?? []).map((file) => file.replace(/^\.\//, ""));
    const found = [
      ...[...files.slice(0, 1), /^[\w.-]+/.exec(lead)?.[0] ?? ""].map((name) => byName.get(name)),
      isLabel ? byNumber.get(looseKey(number)) : undefined,
    ];
    return found.find((some) => some?.length === 1)?.[0]?.path;
  };
  const mentions = groupBy(overviews.flatMap(linesIn), (line) => [taskOf(line) ?? []].flat());
  return new Map(
    [...mentions].map(([path, lines]) => [
      path,
      {
        implied: lines.find(({ implied }) => implied)?.implied,
        needs: lines.flatMap(({ needs }) => needs),
      },
    ]),
  );
}

function linesIn(text: string): Line[] {
  const document = parseDocument(text);
  const items = descendants(document.blocks)
    .filter(({ kind }) => kind === "item")
    .map(({ box, text: own }): Line => {
      const [first = ""] = own.slice(0, 500).split("\n", 1);
      const isDone =
        box?.ticked ?? /^[✅✓✔☑]|[✅✓✔☑]\ufe0f?(?: ?(?:done|completed?))?\s*$/iu.test(first);
      const subject = first.replace(/^\p{Extended_Pictographic}\ufe0f?/u, "");
      return { subject, isRow: false, needs: [], ...(isDone && { implied: "done" }) };
    });
  return [...items, ...gridsIn(document).flatMap(rowsOf)];
}

function rowsOf({ names, body }: Grid): Line[] {
  const named = names.findIndex((name) => STATUS_COLUMN.test(name));
  // Under another name, "yes" and a tick may answer any question.
  const saysDone = (_: string, at: number): boolean =>
    body.some(({ cells }) => /^\W*(?:done|completed?)\W*$/i.test(cells[at] ?? ""));
  const status = named === -1 ? names.findIndex(saysDone) : named;
  const needs = names.findIndex((name) => NEEDS_COLUMN.test(name));
  // "Phase 1" is not task 1.
  const isRow = !/^(?:phase|stage|milestone|sprint|week|wave|order|priority)/i.test(names[0] ?? "");
  return body.map(({ cells }) => {
    const said = bare(cells[status] ?? "");
    const subject = cells.filter((_, at) => at !== status && at !== needs).slice(0, 3);
    return {
      subject: subject.join(" | ").slice(0, 500),
      isRow,
      implied: IMPLIED[statusIn(said).state] ?? IMPLIED[meaningOf(said) ?? ""],
      needs: namesIn(cells[needs] ?? ""),
    };
  });
}
