import type { Cause, RedPart } from "@pawl/engine/ports";
import { clip, digest } from "@pawl/process";
import { classify } from "./classify.ts";
import { steadyLine, withoutVolatile } from "./steady-line.ts";

const MAX_LINES = 5000;
const MAX_LINE = 300;

const PATH = /(?<![\w./:-])((?:[\w@.-]+\/)*[\w@-][\w@.-]*\.[a-z]\w{0,5})(?![\w/])(?::(\d+))?/;
const STAMP = /^(?:[[(][\d\s:.,/%TZ+-]*[\])]|[\d:.,/TZ+-]{5,})\s*/;
const FAILS = /^\W*(?:FAIL|ERROR|FATAL|not ok)|\b(?:FAIL(?:ED|URE)?|ERROR)\b|[✖✗✘✕❌]/;
/** A verdict that names nothing, and so leaves it to other lines to say what failed. */
const LAST_WORD =
  /^\W*(?:(?:some |the )?(?:tests?|checks?|build|lint|result|status)\W+)?(?:fail(?:ed|ure)?|errors?(?: found)?)\W*$/i;
const PASSES =
  /^\W*(?:ok|okay|pass(?:ed)?|success|skip(?:ped)?|info|debug|trace)\b|^\W*[✓✔✅]|(?:\.\.\.|:|\s)\s*(?:ok|okay|pass(?:ed)?|done|skipped|fine|clean)\W*(?:\(.*\))?$/i;
const PROGRESS =
  /^[.EFSsx*]+(?:\s+[\d\s/()[\]%]+)?$|\d ?%|[█▉░▒▓⠀-⣿]|[=#]{4}|^\W*(?:\d+\/\d+\W*)?(?:(?:check|runn|test|compil|build|lint|load|download|install|process|scann|start|wait|retry|fetch|resolv|enter|leav|us|listen|connect)ing|finished|done|took|elapsed)\b/i;
/** A wrapper's echo of the command, its word that the command failed, and frames of a stack. */
const ABOUT_THE_RUN =
  /^[>$+] |^g?make(?:\[\d+\])?: (?:\*\*\* \[|Entering|Leaving|Target)|^(?:at |File ".*", line |from \S+:\d+)/;
const COUNT =
  /(?<![\w:.#-])(\d+)(?:(?: of |\/)\d+)? (?:(?:test|check|case|file|spec|example)s? )?(?:errors?|failures?|failed|failing|problems?|issues?|offenses?|violations?)\b|\b(?:errors|failures|failed|problems)[:=] ?(\d+)(?=$|[,;)]| +[a-z]+[:=])/gi;

/**
 * Picks the lines of failure from output that no parser knows, for the ratchet to hold it to. They
 * are the lines that say so, or if none does, all but those of success and progress.
 */
export class FailureLines {
  readonly #marked = new Map<string, Cause>();
  readonly #other = new Map<string, Cause>();
  #counted: number | null = null;
  #countLine: string | null = null;

  add(raw: string): void {
    const line = clip(raw.trim(), MAX_LINE);
    const text = line.replace(STAMP, "");
    const kind = classify(text);
    if (kind === "noise" || !/\p{L}/u.test(text) || ABOUT_THE_RUN.test(text)) return;
    const [, file = null, number] = PATH.exec(text) ?? [];
    const counts = [...text.matchAll(COUNT)].map(([, before, after]) => Number(before ?? after));
    const isCount = counts.length > 0 && !/^\W*(?:FAIL|not ok)\b/.test(text);
    if (isCount && !PASSES.test(text))
      this.#counted = counts.reduce((a, b) => a + b, this.#counted ?? 0);
    if (isCount && this.#counted) this.#countLine = line;
    if (isCount && file === null) return;

    const fails = kind === "failure" || (FAILS.test(text) && !/^\W*(?:ok|PASS)/.test(text));
    if (!fails && (kind === "boundary" || PASSES.test(text))) return;
    const isSuspect =
      kind === "exception" || (kind === "suspect" && !/^\W*(?:check|runn|test)ing\b/i.test(text));
    if (!fails && !isSuspect && PROGRESS.test(text)) return;
    const isAboutFile =
      file !== null && text.startsWith(file) && kind !== "warning" && kind !== "file";
    const isMarked = (fails || isSuspect || isAboutFile) && !LAST_WORD.test(text);
    const kept = isMarked ? this.#marked : this.#other;
    if (kept.size > MAX_LINES) return;

    const steady = steadyLine(line);
    // A file can have the same fault twice. Any other line may be logged more often by chance.
    const key =
      file !== null
        ? String(kept.size)
        : /retr|attempt/i.test(line)
          ? steady
          : withoutVolatile(line);
    const place = {
      file: file !== null && steady.includes(file) ? file.replace(/^\.\//, "") : null,
      line: number === undefined ? null : Number(number),
    };
    kept.set(key, { ...place, rule: null, message: line, isTest: false, steady });
  }

  /** No failures if it said nothing of use, or too much to keep. */
  finish(): Pick<RedPart, "failures" | "otherLines" | "counted"> {
    const lines = this.#marked.size > 0 ? this.#marked : this.#other;
    const others = lines === this.#other ? [] : [...this.#other.values()];
    const place = { file: null, line: null, rule: null, isTest: false };
    // A count is something to hold it to, even if it is all that was said.
    if (lines.size === 0 && this.#countLine !== null)
      lines.set("", { ...place, message: this.#countLine, steady: "a count of failures" });
    return {
      failures: lines.size > MAX_LINES ? [] : [...lines.values()],
      otherLines: [...new Set(others.map(({ steady }) => digest(steady)))],
      counted: this.#counted,
    };
  }
}
