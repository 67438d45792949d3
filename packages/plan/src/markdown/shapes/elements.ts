import { PlanError } from "../../error.ts";
import type { Reading, SpecReader, TaskDraft, Warn } from "../../reading.ts";
import { type Edit, insert } from "../../syntax/source.ts";
import { normalize } from "../../text.ts";
import type { Candidate } from "../account/candidate.ts";
import { keysOf } from "../account/keys.ts";
import { linesOf } from "../account/refusal.ts";
import { isCheckCommand } from "../commands.ts";
import type { Document } from "../document.ts";
import { headingLabel } from "../label.ts";
import { bodyOf, textOf } from "../lines.ts";
import { isSettled, speller, type Status, statusIn } from "../status.ts";
import type { Unit } from "../units.ts";
import { waitsOf } from "../waits.ts";
import { type Element, elementsIn } from "./element-syntax.ts";

const TITLE_LENGTH = 100;
const TITLES = ["name", "n", "title", "what-built", "decision", "action", "description"];
const NEEDS = ["depends_on", "depends-on", "depends", "dependencies", "prerequisites"];
const STATUS = /(\s+status\s*=\s*["'])([^"']*)["']/i;
const ENTITIES: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'" };

/** Such a file need have no heading and no list. */
export function opensWithElements(text: string): boolean {
  return /^\s*</.test(text.slice(bodyOf(text).from)) && /<task[\s>]/i.test(text);
}

/** Each `<task>` is one, as in GSD's plans. `unwrapped` drops the boxes in a closing checklist. */
export function asElements(
  document: Document,
  readSpec?: SpecReader,
): Candidate & { unwrapped(items: readonly Unit[]): Unit[] } {
  const elements = elementsIn(document);
  const spans = elements.map((element) => {
    const { start, end } = element;
    return { start, end, keys: keysOf(nameOf(element)), done: isSettled(statusOf(element)) };
  });
  const unknown = elements.filter((element) => statusOf(element).state === "unknown");
  const isUnmarked = elements.length > 0 && spans.every(({ done }) => !done);
  return {
    name: "elements",
    spans,
    isMarked: true,
    isWholeList: true,
    doubts: [
      ...(unknown.length > 0
        ? [`The status on ${linesOf(unknown)} is none that Pawl knows, and would count as open.`]
        : []),
      ...(isUnmarked && hasSummary(document.text, readSpec)
        ? ["The plan's summary is beside it, so it has been carried out."]
        : []),
    ],
    unwrapped(items) {
      const checks = [
        ...document.text.matchAll(/^\s{0,8}<(\/?)(?:verification|success_criteria|must_haves)>/gim),
      ];
      const isWrapped = (offset: number): boolean =>
        checks.findLast(({ index }) => index < offset)?.[1] === "";
      return items.filter(({ head }) => !isWrapped(head.box?.start ?? 0));
    },
    read: (warn) => readElements(document, elements, warn),
  };
}

function readElements(
  { text, lines }: Document,
  elements: readonly Element[],
  warn: Warn,
): Reading {
  const waits = waitsOf(
    elements.map((element) => {
      const { start, attributes, texts } = element;
      const keys = [nameOf(element), `Task ${attributes.id ?? ""}:`].flatMap(keysOf);
      return {
        start,
        keys,
        needs: NEEDS.flatMap((name) => attributes[name] ?? texts.get(name) ?? []),
      };
    }),
  );
  const manual = elements.filter((one) => isCheckpoint(one) && !isSettled(statusOf(one)));
  if (manual.length > 0)
    warn(`A person is needed on ${linesOf(manual)}, so the agent is told to stop there and ask.`);
  const aside = elements.filter(
    (one) => isSettled(statusOf(one)) && statusOf(one).state !== "done",
  );
  if (aside.length > 0) warn(`What is set aside on ${linesOf(aside)} is not run.`);

  const own = new Uint8Array(lines.length);
  for (const { start, end } of elements) own.fill(1, start, end);
  const around = lines.flatMap((line, at) => (own[at] ? [] : line.text));
  const stated = elements.filter(({ attributes }) => attributes.status).map(statusOf);
  const at = (positions: readonly number[], isDone: boolean): Element[] =>
    positions
      .flatMap((position) => elements[position] ?? [])
      .filter((one) => isSettled(statusOf(one)) === isDone);
  const [spellDone, spellOpen] = [speller(stated, "done"), speller(stated, "waiting")];
  const statesOpen = stated.some(({ state }) => state === "waiting");
  return {
    format: "gsd",
    tasks: elements.map((element, position) => ({
      ...draftOf(element),
      waitsFor: waits[position],
    })),
    branchName: null,
    context: tidy([text.slice(0, bodyOf(text).from), textOf(around)].join("\n")).replace(
      /\n{3,}/g,
      "\n\n",
    ),
    verify: [],
    markDone: (positions) =>
      at(positions, false).map((one) => setStatus(text, one, spellDone(statusOf(one)))),
    markOpen: (positions) =>
      at(positions, true).map((one) =>
        setStatus(text, one, statesOpen ? spellOpen(statusOf(one)) : null),
      ),
  };
}

function draftOf(element: Element): TaskDraft {
  const { inner, attributes, texts } = element;
  const name = nameOf(element);
  const label = headingLabel(name);
  const check = unescaped(texts.get("automated") ?? texts.get("verify") ?? "")
    .trim()
    .replace(/^`([^`]+)`$/, "$1");
  const { status: _status, id, ...others } = attributes;
  return {
    declaredId: id ?? label?.id ?? null,
    title: normalize(label?.rest || name, TITLE_LENGTH) || "Untitled",
    description: tidy(inner),
    acceptanceCriteria: ["acceptance_criteria", "done"]
      .map((one) => tidy(texts.get(one) ?? ""))
      .filter(Boolean),
    details: [
      ...Object.entries(others).map(([key, value]) => `${key}: ${value}`),
      ...(isCheckpoint(element)
        ? ["This is a checkpoint for a person. Unless one has answered, stop and ask."]
        : []),
    ].join("\n"),
    done: isSettled(statusOf(element)),
    ...(statusOf(element).state === "deferred" && { deferred: true }),
    dependsOn: [],
    priority: null,
    verify: check !== "" && !isCheckpoint(element) && isCheckCommand(check) ? [check] : [],
  };
}

/** Null takes the attribute out. */
function setStatus(text: string, element: Element, word: string | null): Edit {
  const { start, end } = element.tag;
  const match = STATUS.exec(text.slice(start, end));
  if (match === null) return insert(end - 1, ` status="${word}"`);
  const from = start + match.index;
  if (word === null) return { start: from, end: from + match[0].length, text: "" };
  const value = from + (match[1] ?? "").length;
  const status = statusOf(element);
  return { start: value + status.start, end: value + status.end, text: word };
}

/** GSD marks nothing in a plan. It writes a summary, named in `<output>` or by the plan's numbers. */
function hasSummary(text: string, readSpec?: SpecReader): boolean {
  const output = text.lastIndexOf("<output>");
  const asked =
    output === -1 ? null : /[\w.-]{0,80}SUMMARY\.md/.exec(text.slice(output, output + 1000));
  const front = text.slice(0, bodyOf(text).from);
  const numbers = ["phase", "plan"].flatMap((key) => {
    const [, whole, part] =
      new RegExp(`^${key}: *["']?(\\d+)((?:\\.\\d+)?)`, "m").exec(front) ?? [];
    return whole === undefined ? [] : whole.padStart(2, "0") + part;
  });
  const names = [asked ?? [], numbers.length === 2 ? `${numbers.join("-")}-SUMMARY.md` : []].flat();
  try {
    return names.some((name) => readSpec?.(name));
  } catch (error) {
    if (error instanceof PlanError) return false;
    throw error;
  }
}

function nameOf({ texts, attributes, inner }: Element): string {
  const name =
    attributes.name ??
    attributes.title ??
    TITLES.map((one) => texts.get(one)).find(Boolean) ??
    inner;
  return unescaped(tidy(name).split("\n", 1)[0] ?? "");
}

function statusOf({ attributes }: Element): Status {
  return statusIn(attributes.status ?? "");
}

function isCheckpoint({ attributes }: Element): boolean {
  return /^checkpoint/i.test(attributes.type ?? "");
}

function tidy(text: string): string {
  return textOf(text.split(/\r\n?|\n/));
}

/** Only XML's own five, since a backslash or another `&` belongs to the command. */
function unescaped(text: string): string {
  return text.replace(/&(amp|lt|gt|quot|apos);/g, (whole, name: string) => ENTITIES[name] ?? whole);
}
