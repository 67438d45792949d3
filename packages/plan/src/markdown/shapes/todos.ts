import type { Reading, Warn } from "../../reading.ts";
import { readStructured } from "../../structured.ts";
import { parse } from "../../syntax/parse.ts";
import type { Edit } from "../../syntax/source.ts";
import { inCaseOf } from "../../text.ts";
import type { Candidate } from "../account/candidate.ts";
import { keysOf } from "../account/keys.ts";
import type { Document } from "../document.ts";
import { bodyOf, textOf } from "../lines.ts";

/** Whether the front matter has a list of `todos`, as Cursor's plans do. */
export function hasTodos(text: string): boolean {
  return /^todos:[ \t]*(?:(?:#.*)?[\r\n]\s*-|\[\s*\{)/im.test(frontMatterOf(text));
}

/** Each of the front matter's `todos` is a task, and the text below it describes them all. */
export function asTodos({ text, lines }: Document): Candidate {
  const yaml = frontMatterOf(text);
  const read = (warn: Warn): Reading => {
    const reading = readStructured(yaml, warn);
    const context = [reading.context, textOf(lines.map((line) => line.text))]
      .filter(Boolean)
      .join("\n\n");
    const markDone: Reading["markDone"] = (positions) =>
      // With no finished todo to copy from, the word is Cursor's.
      reading
        .markDone(positions)
        .map((edit) => (/\bstatus: *["']?done\b/i.test(yaml) ? edit : inCursorsWord(edit)));
    return { ...reading, format: "cursor", context, markDone };
  };
  const candidate = { name: "todos", isMarked: true, isWholeList: true, read } as const;
  if (!hasTodos(text)) return { ...candidate, spans: [] };

  const { root } = parse(yaml);
  const list =
    root.kind === "map"
      ? root.entries.find(({ key }) => key.toLowerCase() === "todos")?.value
      : undefined;
  const items = list?.kind === "list" ? list.items : [];
  let line = 0;
  const lineOf = (offset: number): number => {
    while ((lines[line + 1]?.offset ?? Infinity) <= offset) line++;
    return line;
  };
  const spans = read(() => undefined).tasks.map(({ title, done }, at) => {
    const { start = 0, end = 1 } = items[at] ?? {};
    return { start: lineOf(start), end: lineOf(end - 1) + 1, keys: keysOf(title), done };
  });
  return { ...candidate, spans };
}

function inCursorsWord(edit: Edit): Edit {
  return { ...edit, text: edit.text.replace(/\bdone\b/i, (word) => inCaseOf(word, "completed")) };
}

/** Up to its closing line, so that offsets and lines are those of the file. */
function frontMatterOf(text: string): string {
  const front = text.slice(0, bodyOf(text).from);
  return /^\s*---/.test(front) ? front.replace(/(?:---|\.\.\.)[ \t]*$/, "") : "";
}
