import type { Warn } from "../reading.ts";
import type { Entry, MapNode, Node, ScalarNode } from "../syntax/tree.ts";
import { quote } from "../text.ts";
import { describe, type Fields, isBlank, plainKey } from "./fields.ts";

export interface DoneMark {
  entry: Entry;
  node: ScalarNode;
  done: boolean;
  /** A status holds a word such as `pending`; a flag holds some spelling of true or false. */
  kind: "flag" | "status";
}

const FLAG_KEYS =
  "passes passed passing pass done isdone completed iscompleted complete iscomplete finished implemented tested".split(
    " ",
  );
const STATUS_KEYS = ["status", "state"];
/** Where a task has several, the first decides. */
export const MARK_KEYS = [...FLAG_KEYS, ...STATUS_KEYS];

const YES = /^(?:true|yes|y|1|x|on)$/;
const NO = /^(?:false|no|n|0|off|)$/;
const DONE =
  /^(?:done|completed?|closed|finished|resolved|implemented|pass(?:ed|es|ing)?|fixed|merged|shipped|verified|[✅✓✔]\ufe0f?)$/u;
const OPEN =
  /^(?:pending|open|todo|new|ready|backlog|planned|queued|draft|notstarted|notdone|incomplete|inprogress|doing|wip|started|running|active|hooked|(?:in)?review|blocked|error|fail(?:ed|ing)?)$/;
const SET_ASIDE =
  /^(?:cancell?ed|skip(?:ped)?|deferred|postponed|parked|onhold|won'?t(?:do|fix)|dropped|abandoned|obsolete|superseded|duplicate|archived|deleted|tombstone)$/;
const DEFERRED = /^(?:deferred|postponed|parked|onhold)$/;
const SET_ASIDE_KEYS = ["skip", "skipped", "parked", "cancelled", "canceled", "deferred"];

/** The entry that says whether a task is done; null if it has none. */
export function readDoneMark(task: Fields, remark?: Warn): DoneMark | null {
  let first: DoneMark | null = null;
  let unreadable: Entry | undefined;
  for (const key of MARK_KEYS) {
    const entry = task.find(key);
    if (entry === undefined) continue;
    const mark = markIn(entry);
    if (mark === null) {
      if (SET_ASIDE.test(wordOf(entry.value))) continue;
      if (key === "passes") throw task.invalidSetting(entry, "true or false");
      unreadable ??= entry;
    } else if (first === null) {
      first = mark;
    } else if (mark.done !== first.done && !isBlank(mark.node)) {
      remark?.(
        `counted as ${first.done ? "done" : "open"} by ${quote(first.entry.key)}, though ${says(entry)}.`,
      );
    }
  }
  if (first === null && unreadable !== undefined) {
    remark?.(`${says(unreadable)}, which Pawl does not know, so it counts as open.`);
    first = ownStatus(task);
  }
  if (first !== null) task.claim(first.entry);
  return first;
}

/** Why a task is not to be run, if it is cancelled, skipped or deferred. */
export function whySetAside(task: Fields): string | null {
  const [mark] = setAsideMarks(task);
  return mark === undefined ? null : says(mark.entry);
}

/** Whether it is set aside only for now. */
export function isDeferred(task: Fields): boolean {
  const marks = setAsideMarks(task);
  return (
    marks.length > 0 &&
    marks.every(({ entry, node }) =>
      DEFERRED.test(isYes(node) ? plainKey(entry.key) : wordOf(node)),
    )
  );
}

/** Every entry that sets a task aside. Each makes it count as done. */
export function setAsideMarks(task: Fields): DoneMark[] {
  const under = (keys: string[], holds: (node: Node) => boolean): DoneMark[] =>
    keys.flatMap((key) => {
      const entry = task.find(key);
      if (entry?.value.kind !== "scalar" || !holds(entry.value)) return [];
      const kind = STATUS_KEYS.includes(key) ? "status" : "flag";
      return { entry, node: entry.value, done: true, kind };
    });
  return [
    ...under(MARK_KEYS, (node) => SET_ASIDE.test(wordOf(node))),
    ...under(SET_ASIDE_KEYS, isYes),
  ];
}

/** The done marks of a criterion or a subtask. One that cannot be read is skipped, not refused. */
export function marksIn(part: MapNode): DoneMark[] {
  return part.entries
    .filter(({ key }) => MARK_KEYS.includes(plainKey(key)))
    .flatMap((entry) => markIn(entry) ?? []);
}

function markIn(entry: Entry): DoneMark | null {
  const node = entry.value;
  if (node.kind !== "scalar") return null;
  const word = wordOf(node);
  const isStatusKey = STATUS_KEYS.includes(plainKey(entry.key));
  if (DONE.test(word) || OPEN.test(word) || (isStatusKey && isBlank(node))) {
    return { entry, node, done: DONE.test(word), kind: "status" };
  }
  // A numeric status is a code of some tracker's, and 1 need not mean done.
  if (isStatusKey && /^\d/.test(word)) return null;
  return YES.test(word) || NO.test(word)
    ? { entry, node, done: YES.test(word), kind: "flag" }
    : null;
}

export function saysDone(node: Node): boolean {
  return DONE.test(wordOf(node));
}

export function isSetAside(node: Node): boolean {
  return SET_ASIDE.test(wordOf(node));
}

export function isKnownWord(node: Node): boolean {
  return saysDone(node) || isSetAside(node) || OPEN.test(wordOf(node));
}

export function isYes(node: Node | undefined): boolean {
  return YES.test(wordOf(node));
}

/** A value in lower case, without separators or an emoji in front: `🚧 In Progress` is `inprogress`. */
export function wordOf(node: Node | undefined): string {
  if (node?.kind !== "scalar") return "";
  if (node.means !== undefined) return node.means;
  return node.text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s_-]|[.!]$/g, "")
    .replace(/^\p{Extended_Pictographic}\ufe0f?(?=\p{L})/u, "");
}

/** The mark of a subtask, also in a word that Pawl does not know. One that is set aside has none. */
export function subtaskMark(subtask: Fields): DoneMark | null {
  return whySetAside(subtask) === null ? (marksIn(subtask.node)[0] ?? ownStatus(subtask)) : null;
}

/** A status that Pawl does not know, such as `spec_ready`. It is open, and marking replaces it. */
function ownStatus(task: Fields): DoneMark | null {
  const entry = task.find("status");
  if (entry?.value.kind !== "scalar" || /^\d/.test(wordOf(entry.value))) return null;
  return { entry, node: entry.value, done: false, kind: "status" };
}

function says({ key, value }: Entry): string {
  return `${quote(key)} is ${describe(value)}`;
}
