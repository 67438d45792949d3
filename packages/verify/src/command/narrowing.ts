import { fansOut, type Script } from "./scripts.ts";

const READS_CHANGE =
  /\bPAWL_(?:CHANGED|BASE)\b|\s--(?:changed|changedSince|onlyChanged|only-changed|findRelatedTests)\b/;
const SELECTS =
  /\s--(?:affected|since|lastCommit|onlyFailures|last-failed|lf|testmon|stepwise|sw)\b|\b(?:vitest\b.* related|nx affected|jest\b.* -[of])\b|(?:--filter|-F)[ =]\S*\[|\bgit (?:diff|status)\b.*(?:--name-only|--porcelain)/;
const BAILS = /\s(?:--bail|--maxfail|--max-failures|--exitfirst|-failfast|-x[a-z]*|-b)\b/;

/** Whether which tests run depends on the change, or on an earlier run. */
export function narrowsItself(scripts: Script[], programs: string[]): boolean {
  return (
    scripts.some(({ text }) => READS_CHANGE.test(text) || SELECTS.test(text)) ||
    programs.some((text) => READS_CHANGE.test(text))
  );
}

/** Whether a failure ends the run early, at a point that depends on timing. */
export function stopsWhenRed(scripts: Script[]): boolean {
  return scripts.some(
    (script) =>
      BAILS.test(script.text) ||
      (fansOut(script) && !/\s--(?:continue|no-bail)\b/.test(script.text)),
  );
}
