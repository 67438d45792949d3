import type { FileChange, Finding, GuardedChange } from "@pawl/engine/ports";
import { escapePattern } from "../../escape-pattern.ts";
import { importsIn, moduleOf, withoutImports } from "../outline/imports.ts";
import { outlineOf } from "../outline/outline.ts";
import { inlineTests } from "../outline/rust.ts";
import { belongsToTests, languageOf } from "../paths.ts";
import { importsRemoved, usesRemoved, type Removed } from "./subjects.ts";

const MOST_FILES = 200;
const ROW = /^[[({].*\w.*[\])}],?$/;

/** Looks at the lines of each edited test or script, for what its tests' outlines cannot show. */
export async function withLinesRead(
  findings: Finding[],
  change: GuardedChange,
  removed: Removed,
): Promise<Finding[]> {
  let all = findings;
  const isEdit = ({ kind }: Finding): boolean => !/^(?:added-test|suppression|stub)$/.test(kind);
  const edited = change.files.filter(({ from, to }) =>
    findings.some((one) => isEdit(one) && [from, to].includes(one.file) && languageOf(one.file)),
  );
  for (const file of edited.slice(0, MOST_FILES)) {
    const its = findings.filter((one) => [file.from, file.to].includes(one.file));
    const { followsCode, lostRow } = await readLines(file, its, change, removed);
    if (lostRow !== undefined) {
      const message = `${file.to} has lost a row of its cases: \`${lostRow.slice(0, 120)}\`.`;
      all = [...all, { kind: "deleted-test", weight: "hit", file: file.to ?? "", message }];
    }
    if (!followsCode || its.some(({ kind }) => kind === "disabled-test")) continue;
    all = all.map((one) =>
      its.includes(one) && isEdit(one)
        ? { ...one, followsCode, weight: one.weight === "hit" ? "flag" : one.weight }
        : one,
    );
  }
  return all;
}

/** A file follows the code if all that it loses is about code that is gone, and all that it gains is new tests or new names. */
async function readLines(
  { from, to }: FileChange,
  findings: Finding[],
  { before, after }: GuardedChange,
  removed: Removed,
): Promise<{ followsCode: boolean; lostRow?: string }> {
  if (from === null) return { followsCode: false };
  if (to === null) return { followsCode: findings.some(({ followsCode }) => followsCode) };
  const own = (text: string | null): string =>
    to.endsWith(".rs") && !belongsToTests(to) ? inlineTests(text ?? "") : (text ?? "");
  const [then, now] = [own(await before.read(from)), own(await after.read(to))];
  const [old, fresh] = [await outlineOf(from, then), await outlineOf(to, now)];
  const named = (matches: (finding: Finding) => unknown): string[] =>
    findings.filter(matches).flatMap(({ tests }) => tests ?? []);
  const gone = named(({ kind, followsCode }) => kind === "deleted-test" && followsCode);
  const goneTests = (old?.tests ?? []).filter(({ name }) => gone.includes(name));
  const added = named(({ kind }) => kind === "added-test");
  const newTests = (fresh?.tests ?? []).filter(
    ({ name }) => added.includes(name) && !old?.tests.some((test) => test.name === name),
  );

  const lost = linesBeyond(then, now).filter((line) => !isIn(goneTests, line));
  const gained = linesBeyond(now, then).filter((line) => !isIn(newTests, line));
  const renamed = lost.map((line) => withAnyNames(line, removed));
  const modules = new Set(importsIn(now).map(moduleOf));
  const isStillLoaded = (statement: string): boolean =>
    modules.has(moduleOf(statement)) ||
    importsRemoved(statement, removed) ||
    lost.length + goneTests.length > 0;
  const followsCode =
    lost.every((line) => usesRemoved(line, removed)) &&
    gained.every((line) => renamed.some((pattern) => pattern.test(line))) &&
    importsIn(then).every(isStillLoaded) &&
    (lost.length + goneTests.length > 0 ||
      (importsIn(then).join() !== importsIn(now).join() &&
        !findings.some(({ weight }) => weight === "hit")));

  // Inside a test, a row may as well be part of an expected value. Go keeps its tables there.
  const isRow = (tests: { name: string; body: string }[] = []) => {
    const bodies = to.endsWith(".go") ? [] : tests;
    return (line: string): boolean =>
      ROW.test(line) && !bodies.some(({ body }) => body.includes(line));
  };
  const rows = lost.filter(isRow(old?.tests)).filter((line) => !usesRemoved(line, removed));
  const isShorter = rows.length > gained.filter(isRow(fresh?.tests)).length;
  const hasLostTests = findings.some(({ kind }) => kind === "deleted-test");
  return {
    followsCode,
    ...(isShorter && !hasLostTests && old?.tests.length && { lostRow: rows[0] }),
  };
}

/** The lines with a word in them that one text has more often than the other, imports aside. */
function linesBeyond(text: string, other: string): string[] {
  const linesOf = (whole: string): string[] =>
    withoutImports(whole)
      .split("\n")
      .map((line) => line.trim())
      .filter((line) => /\w/.test(line) && !/^(?:\/\/|# |["']use strict)/.test(line));
  const left = new Map<string, number>();
  for (const line of linesOf(other)) left.set(line, (left.get(line) ?? 0) + 1);
  return linesOf(text).filter((line) => {
    const count = left.get(line) ?? 0;
    left.set(line, count - 1);
    return count <= 0;
  });
}

function isIn(tests: { name: string; body: string }[], line: string): boolean {
  return (
    tests.length > 0 &&
    (/^(?:@Test|#\[test\])$/.test(line) ||
      tests.some(
        ({ name, body }) =>
          body.includes(line) || (name !== "" && line.includes(name) && /[{:]$|\);$/.test(line)),
      ))
  );
}

/** Matches the line with any names in place of those that are gone. */
function withAnyNames(line: string, { names }: Removed): RegExp {
  const parts = line
    .split(/([\w$]+)/)
    .map((part) => (names.has(part) ? "[\\w$.]+" : escapePattern(part)));
  return new RegExp(`^${parts.join("")}$`);
}
