import type { Reading, Warn } from "../../reading.ts";
import type { Range } from "../lines.ts";
import type { Section } from "../outline.ts";

/** The ways to read a Markdown plan. */
export const READINGS = [
  "todos",
  "elements",
  "sections",
  "phases",
  "checklist",
  "table",
  "headings",
] as const;

/** The reading of a run that Pawl 0.1.0 began, which took the first shape that matched. */
export const FIRST_MATCH = "first-match";

/** Why headings that are no series have to be asked for. */
export const ANY_HEADINGS = "Nothing says that these are tasks.";

/** One way to read a file, with enough of its tasks to weigh it against the others. */
export interface Candidate {
  name: (typeof READINGS)[number];
  spans: Span[];
  /** The file has marks for these tasks, so that it says which are done. */
  isMarked: boolean;
  /** Its tool writes the tasks out in one place, so headings and bullets elsewhere explain them. */
  isWholeList?: boolean;
  /** Work that only this shape shows up, such as a stray heading among the phases. */
  strays?: Sign[];
  /** Why these may be no tasks at all. Another reading may then be taken. */
  unfit?: string;
  /** Why the state of its tasks is in doubt. No other reading settles that. */
  doubts?: string[];
  read(warn: Warn): Reading;
}

/** Where a task stands. */
export interface Span extends Range {
  /** Another place that is part of it. */
  also?: Range;
  keys: string[];
  done: boolean;
  /** The innermost one that holds it. */
  section?: Section;
  /** It only checks other work, so it does not stand for the phase that it is in. */
  isCheck?: boolean;
}

/** Something that looks like work, whichever reading is taken. A heading's range is its section. */
export interface Sign extends Range {
  kind:
    | "boxes"
    | "headings"
    | "table rows"
    | "list items"
    | "<task> elements"
    | "todos"
    | "boxes in a fence or comment that is never closed";
  keys: string[];
  done: boolean;
}
