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
  const { before, after, to } = file;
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

  const findings = [...found.values()].map(({ path, words, names: [name = "", ...others] }) => {
    const more = others.length > 0 ? ` (and ${others.length} more)` : "";
    return hit(path, `In ${path}, the test ${JSON.stringify(name.slice(0, 100))}${more} ${words}.`);
  });
  const gainsFocus = before.tests.length > 0 && (after?.focuses ?? 0) > before.focuses;
  if (to !== null && gainsFocus && !found.has(`only${to}`)) {
    findings.push(hit(to, `${to} gains an \`only\`, which turns its other tests off.`));
  }
  return findings;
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

function hit(file: string, message: string): Finding {
  return { kind: "disabled-test", weight: "hit", file, message };
}
