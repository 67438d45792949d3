import { classify } from "./classify.ts";
import { type Finding, FindingReader, isLocated, type Line } from "./findings.ts";
import { MAX_FINDINGS, render } from "./render.ts";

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
