import { meaningOf } from "../fields/status-words.ts";
import { textNode, type ScalarNode } from "../syntax/tree.ts";

/** What a task's prose says in lines such as `**Status:** open`, or under a heading of that name. */
export interface BodyFields {
  status: ScalarNode | null;
  /** Its opening says so in passing, with no status that could be set. */
  saysDone: boolean;
  title: string;
  priority: string;
  /** Names that may be those of other tasks. */
  needs: string[];
}

const HEAD_LENGTH = 1000;
export const NEEDS =
  "depends(?:[ _-]on)?|dependencies|deps|needs|blocked[ _-]by|prerequisites?|requires|depende de|depend[eê]ncias|pr[eé]-?r?requi(?:s|sitos?)|dépend de|dépendances|abhängigkeiten|voraussetzungen|зависимости|依赖|依存|의존성";
export const STATUS =
  "(?:current |task )?status|state|estado|statut|état(?: d['’]avancement)?|stato|статус|状态|狀態|状態|ステータス|상태";
/** With no colon, only what is plainly a task's name follows: "Needs 2 reviewers" names none. */
const SAID_NEEDS =
  /(?<=(?:^|· )(?:needs|depends on|blocked by) )(?=`?(?:0\d|#\d|(?:task|story)s? \d|[\w-]+\.md))[^·\r\n]*/gim;
/** A title with a mark, or a line that opens with one in bold. */
const SAID_DONE =
  /^# .*(?:✅|[([](?:[Dd]one|DONE|[Cc]ompleted?|COMPLETED?)[)\]])|^(?:✅ )?\*\*(?:✅ )?(?:Done|DONE|Completed?|COMPLETED?)\.?\*\*(?![:：]| :)(?:(?<=\.\*\*)| *$| [-–—·(])/m;

export function fieldsInBody(text: string, from: number): BodyFields {
  // Blanked, so that offsets stay as they are.
  const blank = (part: string): string => part.replace(/[^\r\n]/g, " ");
  const prose =
    blank(text.slice(0, from)) + text.slice(from).replace(/```[^]*?```|<!--[^]*?-->/g, blank);
  const statuses = [...valuesOf(STATUS, prose), ...sectionsOf(STATUS, prose).map(firstLineOf)].sort(
    (a, b) => a.start - b.start,
  );
  // Further down, such a line is as likely to be about an HTTP response, or a program's state.
  const isAboutCode = (start: number): boolean =>
    start - from >= HEAD_LENGTH ||
    /^## [^]*\bstate\W*:\W*$(?![^])/im.test(prose.slice(from, start));
  const status = statuses.find(
    ({ start, text: word }) => !isAboutCode(start) || meaningOf(word) !== null,
  );
  const needs = [...valuesOf(NEEDS, prose), ...sectionsOf(NEEDS, prose)];
  return {
    status: status ?? null,
    saysDone: SAID_DONE.test(prose.slice(from, from + HEAD_LENGTH).split(/^## /m, 1)[0] ?? ""),
    title: /^# Title: *(.+)/m.exec(prose)?.[1] ?? "",
    priority: valuesOf("priority", prose)[0]?.text ?? "",
    needs: [
      ...needs.flatMap((node) => node.text.split(/[\r\n]+/)),
      ...(prose.slice(from, from + HEAD_LENGTH).match(SAID_NEEDS) ?? []),
    ].flatMap(namesIn),
  };
}

/** After the name and a colon, also in a list, a quote or a row of a table of two columns. */
function valuesOf(name: string, prose: string): ScalarNode[] {
  const label = String.raw`(?:^(?:[-*>] |#+ )?|[|·] *)[*_]{0,2}(?:${name})[*_]{0,2} *[:：][*_]{0,2}`;
  const row = String.raw`^\| *[*_]{0,2}(?:${name}):?[*_]{0,2} *\|(?=[^|\r\n]*\| *$(?![\r\n]+[| :]*--))`;
  const pattern = new RegExp(
    String.raw`((?:${label}|${row}|^#+ +(?:${name}) +[–—] )[ \t]*)([^|·\r\n]*)`,
    "gim",
  );
  return [...prose.matchAll(pattern)].flatMap(({ index, 1: lead = "", 2: value = "" }) =>
    value.trim() === "" ? [] : [bare(value, index + lead.length)],
  );
}

function sectionsOf(name: string, prose: string): ScalarNode[] {
  const pattern = new RegExp(
    String.raw`^(#+ +(?:${name}):?[ \t]*[\r\n]\s*)([^\s#][^]*?)(?=^#|$(?![^]))`,
    "gim",
  );
  return [...prose.matchAll(pattern)].map(({ index, 1: lead = "", 2: value = "" }) =>
    textNode(value, index + lead.length),
  );
}

function firstLineOf({ text, start }: ScalarNode): ScalarNode {
  return bare(text.split(/[\r\n]/, 1)[0] ?? "", start);
}

/** Without the emphasis around it, which stays when the value is replaced. */
function bare(value: string, at: number): ScalarNode {
  const lead = /^(?:- )?[*_`]*/.exec(value)?.[0].length ?? 0;
  const trimmed = value.slice(lead).trimEnd();
  const text = trimmed.split(/[*`]|_$/, 1)[0]?.trimEnd() ?? "";
  return textNode(text, at + lead, at + lead + text.length);
}

/** `Task 2 (the model), [3](3-till.md): for its API` names two. A line that starts otherwise names none. */
export function namesIn(line: string): string[] {
  const plain = line.replace(/^\s*[-*+] +(?:\[[ xX]\] )?|\([^()]*\)|[*`[\]]/g, " ").trim();
  const name =
    /(?:^|[,;&+]| and |, and ) *(?:(?:depends on|requires|after|blocked by):? )?((?:(?:task|story|issue|ticket)s? )?#?(?:[a-z]+[-_]?)?\d[\w.-]*|\w+(?:-\w+)+(?:\.md)?)/giy;
  return [...plain.replace(/\s+/g, " ").replaceAll(" ,", ",").matchAll(name)].map(
    ([, found = ""]) => found.replace(/\.$/, "").replace(/^(task|story|issue|ticket)s /i, "$1 "),
  );
}
