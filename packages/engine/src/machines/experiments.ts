import type { Finding } from "../ports/verifier.ts";

// What is found out about a change that touches tests or checks. It is stored, so fields may only be added.

export interface Noted extends Finding {
  /** The user has allowed it, by the task's `files`, by `guard` or with `retry --accept`. */
  isWaived?: boolean;
}

/** Each is missing if the change did not call for it. */
export interface Experiments {
  /** What fails when the parent's tests and checks meet the new code, and does not fail in the candidate. */
  oldChecks?: Failed[];
  /** Whether the tests that the change adds fail on the parent's code. */
  newTests?: "red" | "green";
  /** A sentence for each part of the ladder that can no longer fail. */
  blind?: string[];
}

export interface Failed {
  rung: string;
  /** Null if the rung's output does not say. */
  file: string | null;
  test: string | null;
  message: string;
}

/** Something about a change that the experiments leave open. */
export interface Doubt {
  /** One sentence, which is the same wherever the change is stacked. */
  message: string;
  /** Those whose hunks show it. None stands for all. */
  files: string[];
  /** How the old tests or checks fail, if they do. */
  failure?: string;
}

export interface Ruling {
  isApproved: boolean;
  reason: string;
}

/** Whether a failure may be one of the tests, or of the check, that a finding is about. */
export function isAbout(finding: Finding, failed: Failed): boolean {
  const { rung, isShared, tests = [] } = finding;
  if (rung !== undefined) return rung === failed.rung;
  if (isShared) return true;
  const { file, test } = failed;
  const isInFile = file === null || isFileOf(finding, file);
  if (test === null) return isInFile || !isTestPath(file ?? "");
  return tests.length > 0 && namesTest(failed, finding)
    ? tests.some((name) => patternOf(name).test(test))
    : isInFile;
}

/** Some runners report a file that cannot be loaded as a test with the file's name. */
export function namesTest({ test }: Failed, finding: Finding): boolean {
  return test !== null && !isFileOf(finding, test);
}

function isFileOf({ file, was = file }: Finding, text: string): boolean {
  return [file, was].some((path) => `/${text}`.endsWith(`/${path.split("/").at(-1)}`));
}

/** An error may be reported where it was thrown, which says nothing of the test that met it. */
function isTestPath(path: string): boolean {
  return /test|spec/i.test(path);
}

/** A runner puts suites before a test's name and cases after it, fills in its placeholders, and may turn its spaces into underscores. */
function patternOf(name: string): RegExp {
  const parts = name
    .split(/…|%[sdifjoOp#]|\$[\w.]+/)
    .map((part) => (part.match(/[\p{L}\p{N}]+/gu) ?? []).join(GAP));
  return new RegExp(`(?<![\\p{L}\\p{N}])${parts.join(".*")}${END}`, "iu");
}

const GAP = String.raw`[^\p{L}\p{N}]+`;
const END = String.raw`[^\p{L}\p{N}]*?(?:$|[[(/>›#:]| with data set)`;
