import { shellQuote } from "@pawl/process";
import { escapePattern } from "../escape-pattern.ts";
import type { Problem } from "./parser.ts";

const MAX_FILES = 5;
const MAX_NAME = 200;

/** A command on the first few files with problems, or null if no file is known. */
export function onFiles(start: string, problems: Problem[], ...rest: string[]): string | null {
  const files = distinct(problems.map(({ file }) => file?.replace(/^-/, "./-")));
  return files.length === 0 ? null : [start, ...[...files, ...rest].map(shellQuote)].join(" ");
}

/** The same for Jest and Vitest, narrowed by name if only one test failed. */
export function onTests(start: string, problems: Problem[]): string | null {
  const name = onlyTest(problems);
  return onFiles(start, problems, ...(name === null ? [] : ["-t", name]));
}

/** A pattern for the name of the only test that failed, or null if there are several. */
export function onlyTest(problems: Problem[]): string | null {
  const [first, ...others] = problems;
  if (!first?.rule || first.rule.length > MAX_NAME) return null;
  if (others.some(({ rule }) => rule !== first.rule)) return null;
  // Runners disagree on how a suite's name is joined to a test's, so only the last part is used.
  return literalPattern(first.rule.split(/ [>›] /).at(-1) ?? "");
}

export function literalPattern(text: string): string {
  return escapePattern(text).replace(/^-/, "[-]");
}

/** The first few, which is as many as a note has room for. */
export function distinct(values: (string | null | undefined)[]): string[] {
  return [...new Set(values)].filter((value) => typeof value === "string").slice(0, MAX_FILES);
}
