import { quote } from "../one-line.ts";
import type { Entry, Node, ScalarNode } from "../syntax/tree.ts";
import { describe, type Fields, isBlank } from "./fields.ts";

export interface DoneMark {
  key: string;
  node: ScalarNode;
  done: boolean;
  /** A status holds a word such as `pending`; a flag holds some spelling of true or false. */
  kind: "flag" | "status";
}

const FLAG_KEYS =
  "passes passed passing done isdone completed iscompleted complete iscomplete finished implemented tested".split(
    " ",
  );
const STATUS_KEYS = ["status", "state"];
/** Where a task has several, the first decides. */
export const MARK_KEYS = [...FLAG_KEYS, ...STATUS_KEYS];

const YES = /^(?:true|yes|y|1|x)$/;
const NO = /^(?:false|no|n|0|)$/;
const DONE = /^(?:done|completed?|closed|finished|resolved|implemented|pass(?:ed|es|ing)?)$/;
const OPEN =
  /^(?:pending|open|todo|new|ready|backlog|planned|notstarted|notdone|incomplete|inprogress|doing|wip|started|running|active|(?:in)?review|blocked|error|fail(?:ed|ing)?)$/;

/** The entry that says whether a task is done; null if it has none. */
export function readDoneMark(task: Fields, warn?: (warning: string) => void): DoneMark | null {
  let first: DoneMark | null = null;
  let unreadable: Entry | undefined;
  for (const key of MARK_KEYS) {
    const entry = task.find(key);
    if (entry === undefined) continue;
    const mark = markIn(entry, STATUS_KEYS.includes(key));
    if (mark === null) {
      if (key === "passes") throw task.invalid(entry, "true or false");
      unreadable ??= entry;
    } else if (first === null) {
      first = mark;
      task.claim(entry);
    } else if (mark.done && !first.done) {
      // The other way round is what Pawl itself leaves behind, since it writes only one mark.
      warn?.(
        `${task.owner} counts as open by ${quote(first.key)}, though ${quote(mark.key)} says done.`,
      );
    }
  }
  if (first === null && unreadable !== undefined) warn?.(unknownMark(task, unreadable));
  const skip = task.find("skip") ?? task.find("skipped");
  if (skip !== undefined && first?.done !== true && YES.test(wordOf(skip.value))) {
    warn?.(unknownMark(task, skip));
  }
  return first;
}

/** A value in lower case and without separators: `In Progress` is `inprogress`. */
export function wordOf(node: Node): string {
  if (node.kind !== "scalar") return "";
  return String(node.value ?? "")
    .toLowerCase()
    .replace(/[\s_-]/g, "");
}

function markIn({ key, value: node }: Entry, isStatusKey: boolean): DoneMark | null {
  if (node.kind !== "scalar") return null;
  const word = wordOf(node);
  if (DONE.test(word) || OPEN.test(word) || (isStatusKey && isBlank(node))) {
    return { key, node, done: DONE.test(word), kind: "status" };
  }
  // A numeric status is a code of some tracker's, and 1 need not mean done.
  if (isStatusKey && /^\d/.test(word)) return null;
  return YES.test(word) || NO.test(word) ? { key, node, done: YES.test(word), kind: "flag" } : null;
}

function unknownMark(task: Fields, { key, value }: Entry): string {
  return `${task.owner} has ${describe(value)} in ${quote(key)}, which Pawl does not read, so it will be run. Set "passes": true to leave it out.`;
}
