import { PlanError } from "../error.ts";
import { hashOf } from "../identity/identify.ts";
import { MAX_TASKS } from "../limits.ts";
import type { Account, KnownTask } from "../plan.ts";
import type { Choice, Reading, SpecReader, Warn } from "../reading.ts";
import { tooManyTasks } from "../syntax/too-large.ts";
import { FIRST_MATCH } from "./account/candidate.ts";
import { choose, take } from "./account/choose.ts";
import { partsOf } from "./account/parts.ts";
import { objectionsTo } from "./account/refusal.ts";
import { survey } from "./account/survey.ts";
import type { Weighed } from "./account/weigh.ts";
import { type Document, noTasks, parseDocument } from "./document.ts";
import { readUnits } from "./read-units.ts";
import { isMarkdown } from "./recognise.ts";
import { opensWithElements } from "./shapes/elements.ts";
import { hasTodos } from "./shapes/todos.ts";
import { findUnits } from "./units.ts";

/** Null if the text is not Markdown. */
export function readMarkdown(text: string, warn: Warn, readSpec?: SpecReader): Reading | null {
  if (!isReadable(text)) return null;
  const document = parseDocument(text);
  return readWeighed(document, choose(document, survey(document, readSpec)), warn);
}

/** Null if neither the user nor a run has settled how this file is read. */
export function readAsChosen(
  text: string,
  warn: Warn,
  { readAs, known = [] }: Choice,
): Reading | null {
  if (readAs === undefined && known.length === 0) return null;
  if (!isReadable(text)) {
    if (readAs === undefined || readAs === FIRST_MATCH) return null;
    throw new PlanError(
      "The plan is not Markdown, so it has no such reading.",
      "Leave out --read-as, or name one of its lists, as in --read-as list:tasks.",
    );
  }
  const document = parseDocument(text);
  return readAs === undefined ? readKept(document, known, warn) : readNamed(document, readAs, warn);
}

function isReadable(text: string): boolean {
  return isMarkdown(text) || hasTodos(text) || opensWithElements(text) || opensWithTable(text);
}

/** Such a file need have no heading and no list. In YAML, a table is indented. */
function opensWithTable(text: string): boolean {
  const head = text.slice(0, 2000);
  return !/^\s*[{[]/.test(head) && /^(?:\||:?--)[ |:-]*\|[ |:-]*$/m.test(head);
}

/** The reading that a run began with. Null if that finds none of its tasks, so that this is another plan. */
function readKept(document: Document, known: readonly KnownTask[], warn: Warn): Reading | null {
  const hashes = new Set(known.map(({ hash }) => hash));
  const named = new Set(known.flatMap(({ readAs }) => readAs ?? []));
  const tried = [...(named.size > 0 ? named : [FIRST_MATCH])].flatMap((readAs) => {
    const warnings: string[] = [];
    try {
      const reading = readNamed(document, readAs, (warning) => warnings.push(warning));
      const shared = reading.tasks.filter((task) => hashes.has(hashOf(task))).length;
      return shared > 0 ? { reading, warnings, shared } : [];
    } catch (error) {
      if (error instanceof PlanError) return [];
      throw error;
    }
  });
  // Tasks that have landed keep their reading, so a run that was given another has both.
  const best = tried.sort((a, b) => a.shared - b.shared).at(-1);
  for (const warning of best?.warnings ?? []) warn(warning);
  return best?.reading ?? null;
}

function readNamed(document: Document, readAs: string, warn: Warn): Reading {
  if (readAs !== FIRST_MATCH)
    return readWeighed(document, take(document, survey(document), readAs), warn);
  const found = findUnits(document.root, warn);
  if (found.units.length === 0) throw noTasks(document);
  if (found.units.length > MAX_TASKS) throw tooManyTasks();
  const ranges = found.units.map(({ head, body }) => ({
    start: head.start,
    end: body.at(-1)?.end ?? head.end,
  }));
  return accounted(readUnits(document, found, warn), {
    readAs,
    parts: partsOf(document, ranges, [], false),
  });
}

function readWeighed(document: Document, weighed: Weighed, warn: Warn): Reading {
  const { candidate, left } = weighed;
  const { name, spans } = candidate;
  if (spans.length > MAX_TASKS) throw tooManyTasks();
  for (const objection of objectionsTo(weighed)) warn(`The plan is read as ${name}. ${objection}`);
  const ranges = spans.flatMap((span) => [span, span.also ?? span]);
  const parts = partsOf(document, ranges, left, name === "todos" || name === "elements");
  return accounted(candidate.read(warn), { readAs: name, parts });
}

function accounted(reading: Reading, account: Account): Reading {
  return {
    ...reading,
    account,
    tasks: reading.tasks.map((task) => ({ ...task, readAs: account.readAs })),
  };
}
