import { inCaseOf } from "../text.ts";
import type { Range } from "./lines.ts";

/** The mark that opens a table's cell, an attribute or a `Status:` line. Its range is within that text. */
export interface Status extends Range {
  state: "done" | "waiting" | "begun" | "dropped" | "deferred" | "unknown";
  text: string;
}

const WORDS = {
  waiting:
    "pending|open|to[ _-]?do|planned|ready|new|backlog|queued|proposed|draft|not[ _-](?:yet[ _-])?(?:started|done|implemented)|no|false",
  begun:
    "in[ _-]?(?:progress|review)|doing|wip|started|active|current|next|review|blocked|partial(?:ly)?|partly|failed|incomplete",
  done: "done|completed?|finished|closed|resolved|implemented|fixed|merged|shipped|landed|verified|passed|yes|true|x",
  dropped: "cancell?ed|skipped|dropped|abandoned|obsolete|superseded|won'?t[ _-]?(?:do|fix)",
  deferred: "deferred|postponed|parked|on[ _-]hold",
};
const SIGNS = {
  waiting: String.raw`\[ ?\]|[⬜☐🔲◻□○⚪❌📋]|[-–—]$`,
  begun: String.raw`\[[-~/>]\]|[⏳🚧🔄🟡]`,
  done: String.raw`\[x\]|[✅✓✔☑]|:(?:white|heavy)_check_mark:`,
};
const WORD = String.raw`(?:${Object.values(WORDS).join("|")})(?![\p{L}\d])`;
const SIGN = String.raw`(?:${Object.values(SIGNS).join("|")}|\p{Extended_Pictographic})\ufe0f?`;
const MARK = new RegExp(
  String.raw`^([\s*_\`]*)(?:(${SIGN})(?: ?([*_\`]{0,2})(${WORD})\3)?|(${WORD}))`.replaceAll(
    "\\`",
    "`",
  ),
  "iu",
);
const stateTests = (patterns: Record<string, string>, end: string): [Status["state"], RegExp][] =>
  Object.entries(patterns).map(([state, pattern]) => [
    state as Status["state"],
    new RegExp(`^(?:${pattern})${end}`, "iu"),
  ]);
const BY_WORD = stateTests(WORDS, "$");
const BY_SIGN = stateTests(SIGNS, "");

export function statusIn(value: string): Status {
  const [whole, lead = "", sign = "", , after, alone] = MARK.exec(value) ?? [];
  if (whole === undefined) {
    return {
      state: value === "" ? "waiting" : "unknown",
      start: 0,
      end: value.length,
      text: value,
    };
  }
  const word = after ?? alone;
  const [state = "unknown"] =
    (word ? BY_WORD : BY_SIGN).find(([, pattern]) => pattern.test(word ?? sign)) ?? [];
  return { state, start: lead.length, end: whole.length, text: whole.slice(lead.length) };
}

/** Whether there is nothing to run: it is done, or set aside. */
export function isSettled({ state }: Status): boolean {
  return state === "done" || state === "dropped" || state === "deferred";
}

/** Gives a function that respells a mark as the file spells that state, else in the mark's own style. */
export function speller(
  all: readonly Status[],
  state: "done" | "waiting",
): (old: Status) => string {
  const model = all.find((one) => one.state === state)?.text;
  const pick = (done: string, waiting: string): string => (state === "done" ? done : waiting);
  return ({ text }) => {
    if (text.startsWith("[")) return model?.startsWith("[") ? model : pick("[x]", "[ ]");
    if (model !== undefined) return model;
    const [, sign = "", word = ""] = /^([^\p{L}*_`-]*)[*_`]*(.*)$/u.exec(text) ?? [];
    const icon = /^[–—]?$/.test(sign) ? "" : pick("✅", "⬜");
    if (icon !== "" && word === "") return icon;
    const flag = /^(?:yes|no)$/i.test(word)
      ? pick("yes", "no")
      : /^(?:true|false)$/i.test(word) && pick("true", "false");
    return `${icon} ${inCaseOf(word, flag || pick("done", "pending"))}`.trim();
  };
}
