/** The id that opens a task's first line. */
export interface Label {
  id: string;
  /** `task` in `Task 2`, in lower case; empty if the id stands alone. */
  word: string;
  /** False for what may as well be the sentence's first word: `2.0 release notes`, `UTF-8 names`. */
  isCertain: boolean;
  rest: string;
}

export interface HeadingLabel extends Label {
  /** A stage groups tasks, and is a task itself only in a plan that has nothing smaller. */
  kind: "task" | "stage";
}

const TASK_WORDS = "task|iteration|(?:user )?story";
const STAGE_WORDS = "phase|step|stage|milestone";
const NUMBER = String.raw`\d{1,6}(?:[.-]\d{1,6}){0,5}[a-z]?`;
const CODE = String.raw`[A-Z]{1,10}(?:-[A-Z]{1,10})?-?${NUMBER}`;
const SEPARATOR = String.raw`(?:[:.)]|\s[-–—:])(?:\s+|$)|[：–—]\s*`;
const WORDED = new RegExp(
  String.raw`^(${TASK_WORDS}|${STAGE_WORDS}) #?([a-z]{0,3}-?${NUMBER}|[a-z](?=:))(?:(${SEPARATOR})|\s+|$)`,
  "i",
);
const BARE = new RegExp(String.raw`^(#?)(${CODE}|${NUMBER})(?:(${SEPARATOR})|\s+|$)`);
const WRAPPED = new RegExp(String.raw`^(\*\*|__|\[|\`)(#?(?:${CODE}|${NUMBER}))(?:\1|\])[:.]?\s`);
const STAGE = new RegExp(`^(?:${STAGE_WORDS})$`);
// `M1` and `P0` name milestones and priorities, `FR-1` and `AC-1` requirements and criteria.
const TICKET = /^(?:(?!(?:N?FR|REQ|AC|SC|ADR)-)[A-Z]+-|T\d|US\d)/;

export const SPEC_KIT_ID = /^T\d{3,}[a-z]?$/;

export function labelOf(line: string): Label | null {
  const wrapped = WRAPPED.exec(line);
  if (wrapped !== null) {
    const rest = line.slice(wrapped[0].length).replace(/^\s*(?:[-–—:]\s+)?/, "");
    return { id: (wrapped[2] ?? "").replace("#", ""), word: "", isCertain: true, rest };
  }
  const text = unbold(line);
  const worded = WORDED.exec(text);
  if (worded !== null) {
    const [whole, word = "", id = "", separator] = worded;
    const isCertain = separator !== undefined;
    return { id, word: word.toLowerCase(), isCertain, rest: text.slice(whole.length) };
  }
  const [whole, hash, id, separator] = BARE.exec(text) ?? [];
  if (whole === undefined || id === undefined) return null;
  const isCode = /^[A-Z]/.test(id);
  // `3 retries` and `2024-05-01: release` open with no id.
  if (!isCode && !hash && (id.includes("-") || (!separator && !id.includes(".")))) return null;
  const isCertain = hash === "#" || SPEC_KIT_ID.test(id) || (isCode && separator !== undefined);
  return { id, word: "", isCertain, rest: text.slice(whole.length) };
}

/** `Task 2: …`, `US-002: …` or `Phase 2: …`, after any emoji. A mere section number is no label. */
export function headingLabel(heading: string): HeadingLabel | null {
  const label = labelOf(heading.replace(/^[^\p{L}\d*_[`#]+/u, ""));
  if (label === null) return null;
  if (label.word !== "") return { ...label, kind: STAGE.test(label.word) ? "stage" : "task" };
  return label.isCertain && TICKET.test(label.id) ? { ...label, kind: "task" } : null;
}

/** Drops the emphasis that a line opens with. Later stars may be code, as in a glob. */
export function unbold(line: string): string {
  return line.replace(/^(\*\*|__)(?![\s/])(.{1,400}?)\1(?![\w/]|\.\w)/, "$2");
}
