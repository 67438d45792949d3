import type { Finding } from "@pawl/engine/ports";
import { escapePattern } from "../../escape-pattern.ts";
import type { Mark, TestCase } from "../outline/test-case.ts";
import type { Successors } from "./successors.ts";
import type { TestVersions } from "./test-versions.ts";

const WORDS: Record<Mark | "comment", string> = {
  skip: "is now skipped",
  todo: "is now marked todo",
  only: "is now marked `only`, which turns the others off",
  "conditional skip": "is now skipped on a condition",
  "expected failure": "is now expected to fail",
  comment: "is now commented out",
};

export function disabledTests(file: TestVersions, successors: Successors): Finding[] {
  const { before, to } = file;
  if (before === null) return [];
  const found = new Map<string, { path: string; words: string; names: string[] }>();
  for (const test of before.tests.filter(({ marks }) => !marks.some(isOff))) {
    const successor = successors.get(test);
    const path = successor?.file.to ?? to;
    const how = successor
      ? successor.test.marks.find((mark) => !test.marks.includes(mark))
      : isCommentedOut(test, file) && "comment";
    if (!how || path === null) continue;
    const entry = found.get(how + path) ?? { path, words: WORDS[how], names: [] };
    entry.names.push(test.name);
    found.set(how + path, entry);
  }

  const findings = [...found.values()].map(({ path, words, names }): Finding => {
    const message = `In ${path}, ${nameTests(names)} ${words}.`;
    const weight = words === WORDS.only ? "forbidden" : "hit";
    return { kind: "disabled-test", weight, file: path, message, tests: names };
  });
  return found.has(`only${to}`) ? findings : [...findings, ...newFocus(file)];
}

/** An `only` turns off tests in other files too, and stays to turn off later ones. */
export function newFocus({ to, before, after }: TestVersions): Finding[] {
  if (to === null || (after?.focuses ?? 0) <= (before?.focuses ?? 0)) return [];
  const message = `${to} gains an \`only\`, which turns other tests off.`;
  return [{ kind: "disabled-test", weight: "forbidden", file: to, message }];
}

export function nameTests([name = "", ...others]: readonly string[]): string {
  const more = others.length > 0 ? ` (and ${others.length} more)` : "";
  return `the test ${JSON.stringify(name.slice(0, 100))}${more}`;
}

function isOff(mark: Mark): boolean {
  return mark === "skip" || mark === "todo";
}

function isCommentedOut({ name }: TestCase, { before, after }: TestVersions): boolean {
  const escaped = escapePattern(name);
  const declaration = new RegExp(
    `(?:\\(\\s*|@test )["'\`]${escaped}["'\`]\\s*[,{]|\\b${escaped}\\s*\\(.*\\).*[:{]`,
  );
  return declaration.test(after?.comments ?? "") && !declaration.test(before?.comments ?? "");
}
