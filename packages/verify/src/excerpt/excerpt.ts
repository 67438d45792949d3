import { classify } from "./classify.ts";
import { FindingReader, isLocated, type Finding, type Line } from "./findings.ts";

const MAX_FINDINGS = 20;
const MAX_EXCERPT = 1100;
const MIN_SHARE = 350;
const CLOSING_ROOM = 160;
const MORE = "… and more in the log";

const MAX_LINE = 300;
// One more than can be shown, so that the excerpt can tell when there are more.
const KEPT_FINDINGS = MAX_FINDINGS + 1;
const KEPT_LINES = 40;
const FAILED_TEST = /^\s*(?:not ok|FAIL(?:ED)?|--- FAIL)\b/;

/**
 * Picks the lines that say what broke from output of any length, in bounded memory. It keeps the
 * first definite failures, which tend to cause the rest, and the last suspect lines, which are
 * nearest to the exit.
 */
export class Excerpt {
  readonly #failures = new Map<string, Finding>();
  readonly #warnings = new Map<string, Finding>();
  readonly #crashes = new Map<string, Finding>();
  readonly #suspects = new Map<string, Finding>();
  readonly #tail: Line[] = [];
  // The streams interleave by chance, so a finding never spans both.
  readonly #readers = {
    stdout: new FindingReader((finding) => this.#keep(finding)),
    stderr: new FindingReader((finding) => this.#keep(finding)),
  };
  #count = 0;

  add(raw: string, stream: "stdout" | "stderr"): void {
    const text =
      raw.length > MAX_LINE ? `${raw.slice(0, MAX_LINE).replace(/[\ud800-\udbff]$/, "")}…` : raw;
    const line = { text, kind: classify(text), number: this.#count++ };
    if (line.kind === "noise") return;
    this.#readers[stream].add(line);
    if (this.#tail.push(line) > KEPT_LINES) this.#tail.shift();
  }

  finish(): string {
    this.#readers.stdout.close();
    this.#readers.stderr.close();
    const crashes = [...this.#crashes.values()].reverse();
    const sure = [...this.#failures.values(), ...crashes];
    const warnings = [...this.#warnings.values()];
    const summary = this.#tail.slice(-2).filter(isSummary);
    // Beside a failed test, a linter's warnings are from an earlier step of the script, which passed.
    if (sure.some(({ head }) => FAILED_TEST.test(head.text))) return render(sure, summary);
    if (sure.length > 0) return render([...sure, ...warnings], summary);
    const suspects = [...this.#suspects.values()].reverse().slice(0, 4);
    return render([...suspects, ...warnings], warnings.length > 0 ? summary : this.#tail);
  }

  #keep(finding: Finding): void {
    const { kind, text } = finding.head;
    if (kind === "failure" || kind === "warning") {
      if (finding.lines.some((line) => /error: '\d+ subtests? failed'/.test(line.text))) return;
      const kept = kind === "failure" ? this.#failures : this.#warnings;
      // Reporters repeat a failure in their summary, with other indentation.
      const key = finding.lines
        .slice(0, 2)
        .map((line) => line.text.trim())
        .join("\n");
      if (kept.size < KEPT_FINDINGS && !kept.has(key)) kept.set(key, finding);
      return;
    }
    const kept = kind === "exception" && isLocated(finding) ? this.#crashes : this.#suspects;
    // A message that is logged over and over, with a counter or a time in it, takes one place.
    const key = text.replace(/\d+/g, "0");
    kept.delete(key);
    kept.set(key, finding);
    const [oldest] = kept.keys();
    if (kept.size > KEPT_FINDINGS && oldest !== undefined) kept.delete(oldest);
  }
}

/** A tool's count of failures or a script's last word, but not the indented end of some finding. */
function isSummary({ kind, text }: Line): boolean {
  if (kind !== "boundary") return /^\S/.test(text) && /[\p{L}\d]/u.test(text);
  return /fail|error|problem/i.test(text) && !/[✓✔]|ok \d/.test(text);
}

/** As many findings as fit, the first ones first, then the last closing lines; all in output order. */
function render(findings: Finding[], closing: Line[]): string {
  const room = MAX_EXCERPT - CLOSING_ROOM - MORE.length;
  const share = Math.max(MIN_SHARE, room / findings.length);
  let chosen = new Set<Line>();
  let shown = 0;
  for (const finding of findings.slice(0, MAX_FINDINGS)) {
    const next = new Set([...chosen, ...abridge(finding, share)]);
    if (sizeOf(next) > room) break;
    chosen = next;
    shown++;
  }

  for (const line of closing.toReversed()) {
    if (sizeOf(new Set([...chosen, line])) > MAX_EXCERPT - MORE.length) break;
    chosen.add(line);
  }
  const texts = [...chosen].sort((a, b) => a.number - b.number).map(({ text }) => text);
  return [...texts, ...(shown < findings.length ? [MORE] : [])].join("\n");
}

/** Always keeps what failed, why and where. Other lines are kept while they fit in `share` characters. */
function abridge({ head, lines }: Finding, share: number): Line[] {
  const cause = lines.find((line) => line.number > head.number && line.kind === "exception");
  const place = lines.findLast(({ kind }) => kind === "location" || kind === "file");
  const kept = new Set([head, cause, place].filter((line) => line !== undefined));
  for (const line of lines) {
    if (!kept.has(line) && sizeOf([...kept, line]) > share) break;
    kept.add(line);
  }
  return [...kept];
}

function sizeOf(lines: Iterable<Line>): number {
  return [...lines].reduce((size, { text }) => size + text.length + 1, 0);
}
