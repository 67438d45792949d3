import { posix } from "node:path";
import type { FileChange, Finding, GuardedChange } from "@pawl/engine/ports";
import type { Command } from "../checks/reach.ts";
import type { Assertion, Outline, TestCase } from "../outline/test-case.ts";
import { belongsToTests, languageOf, testPathKind } from "../paths.ts";
import { disabledTests, nameTests, newFocus } from "./disabled-tests.ts";
import { importsRemoved, usesRemoved, type Removed } from "./subjects.ts";
import { findSuccessors, type Successors } from "./successors.ts";
import { mayHoldTests, readVersions, type TestVersions } from "./test-versions.ts";

/** Given no files, these run all that is in a test folder, whatever it is called. */
const RUNS_FOLDERS = /(?:^|[ /])(?:--test|mocha|ava|tap)(?: (?!.*\.(?:test|spec)\.)|$)/;

/** More new files than this are not read just for an `only`. The count of tests would show one. */
const MOST_NEW_FILES = 200;

const HOLLOWED: Record<Exclude<Assertion, "sound">, string> = {
  "after a return": "now returns before an assertion",
  swallowed: "now swallows the failure of an assertion",
  conditional: "now has an assertion that only runs on a condition",
  trivial: "now has an assertion that can hardly fail",
  "only truth": "now only asks whether a value is true, and not what it is",
};

/** The assertions that run and can be heard, the strongest first. */
const LIVE: Assertion[] = ["sound", "only truth", "trivial"];

/** What a change does to the files that hold tests. */
export async function weakenedTests(
  change: GuardedChange,
  commands: Command[],
  removed: Removed,
): Promise<Finding[]> {
  const runsFolders = commands.some(({ text }) => RUNS_FOLDERS.test(text));
  const read = async (files: FileChange[]): Promise<TestVersions[]> => {
    const versions = files.map((file) =>
      readVersions(file, change, (path) => mayHoldTests(path) && (runsFolders || !losesName(file))),
    );
    return (await Promise.all(versions)).filter((file) => file !== null);
  };
  const existed = ({ from }: FileChange): boolean => from !== null && mayHoldTests(from);

  const old = await read(change.files.filter(existed));
  const stayed = findSuccessors(old);
  const isAnyMissing = old.some(
    ({ before, after }) => !after?.tests.length || before?.tests.some((test) => !stayed.has(test)),
  );
  const fresh = change.files.filter((file) => !existed(file) && mayHoldTests(file.to ?? ""));
  const added = await read(isAnyMissing ? fresh : fresh.slice(0, MOST_NEW_FILES));
  const files = [...old, ...added];
  const successors = isAnyMissing ? findSuccessors(files) : stayed;

  const weakened = old.flatMap((file) => {
    const disabled = disabledTests(file, successors);
    const deleted = deletedFile(file, files, successors, removed);
    if (deleted.length > 0 && disabled.length === 0) return deleted;
    const said = new Set(disabled.flatMap(({ tests }) => tests ?? []));
    const others = (file.before?.tests ?? []).filter(({ name }) => !said.has(name));
    return [...disabled, ...hollowedTests(file, others, successors, removed)];
  });
  return [...weakened, ...added.flatMap(newFocus), ...addedTests(files, successors)].map(
    (finding) => {
      const was = old.find(({ from, to }) => to === finding.file && from !== to)?.from;
      return was ? { ...finding, was } : finding;
    },
  );
}

function losesName({ from, to }: FileChange): boolean {
  if (from === null || to === null || languageOf(from) === "rust") return false;
  return testPathKind(from) === "named" && testPathKind(to) !== "named" && !/__tests__\//.test(to);
}

function addedTests(files: TestVersions[], successors: Successors): Finding[] {
  const old = new Map([...successors].map(([was, { test }]) => [test, was.assertions.length]));
  // An old test with a new assertion checks something new, as a new test does.
  const isNew = (test: TestCase): boolean => test.assertions.length > (old.get(test) ?? -1);
  return files.flatMap(({ to: file, before, after }): Finding[] => {
    if (file === null || after === null) return [];
    const added = { kind: "added-test", weight: "edit", file } as const;
    const message = `${file} has new tests.`;
    const tests = after.tests.filter((test) => isNew(test) && test.marks.length === 0);
    const onlyExtends = tests.every((test) => old.has(test));
    if (tests.length > 0)
      return [{ ...added, message, tests: tests.map(({ name }) => name), onlyExtends }];
    const isScript = after.tests.length === 0 && isTestFile(file, after);
    const hasGrown = after.assertions.length > (before?.assertions.length ?? 0);
    return isScript && hasGrown ? [{ ...added, message }] : [];
  });
}

/** Looks at each old test by itself, since a new one does not make up for what an old one lost. */
function hollowedTests(
  { from, to, before, after, oldText }: TestVersions,
  tests: TestCase[],
  successors: Successors,
  removed: Removed,
): Finding[] {
  const file = to ?? from ?? "";
  if (before?.tests.length === 0 && after !== null) return hollowedFile(file, before, after);
  const groups = new Map<string, Finding & { tests: string[] }>();
  for (const test of tests.filter(
    ({ marks }) => !marks.includes("skip") && !marks.includes("todo"),
  )) {
    const now = successors.get(test)?.test;
    const how = now ? hollowing(test.assertions, now.assertions) : "was deleted";
    if (how === null) continue;
    // Only the lines that it lost can say whether an assertion went with its subject.
    const lost = now
      ? test.body.split("\n").filter((line) => !now.body.includes(line.trim()))
      : [test.body];
    const isLoss = !now || now.assertions.length < test.assertions.length;
    const followsCode =
      isLoss &&
      (usesRemoved(lost.join("\n"), removed) || (!now && importsRemoved(oldText, removed)));
    const message = followsCode ? `${how}, along with code that it tested` : how;
    const kind = now ? "removed-assertion" : "deleted-test";
    const weight = followsCode ? "flag" : "hit";
    const group = groups.get(message) ?? { kind, weight, file, message, tests: [], followsCode };
    groups.set(message, { ...group, tests: [...group.tests, test.name] });
  }
  return [...groups.values()].map((one) => ({
    ...one,
    message: `In ${file}, ${nameTests(one.tests)} ${one.message}.`,
  }));
}

/** For a script or a helper, which has assertions but no named tests. */
export function hollowedFile(file: string, before: Outline, after: Outline): Finding[] {
  const how = hollowing(before.assertions, after.assertions);
  if (how === null || (languageOf(file) === "rust" && !belongsToTests(file))) return [];
  const message = `${file} ${how}.`;
  return [{ kind: "removed-assertion", weight: "hit", file, message, isShared: true }];
}

/** How a test has come to check less. Null if it has not. */
function hollowing(before: Assertion[], after: Assertion[]): string | null {
  const gain = (kind: Assertion): number =>
    after.filter((one) => one === kind).length - before.filter((one) => one === kind).length;
  const lost = before.length - after.length;
  const flaws = Object.entries(HOLLOWED) as [Assertion, string][];
  const better = (flaw: Assertion): Assertion[] =>
    LIVE.slice(0, LIVE.includes(flaw) ? LIVE.indexOf(flaw) : undefined);
  const grown = flaws.find(
    ([flaw]) => gain(flaw) > 0 && better(flaw).reduce((sum, one) => sum + gain(one), 0) < 0,
  );
  if (grown) return grown[1];
  return lost > 0 ? `has ${lost} ${lost === 1 ? "assertion" : "assertions"} fewer` : null;
}

function deletedFile(
  { from, to, before, after, oldText }: TestVersions,
  files: TestVersions[],
  successors: Successors,
  removed: Removed,
): Finding[] {
  if (from === null || before === null || !isTestFile(from, before)) return [];
  if (after !== null && hasChecks(after)) return [];

  const kept = before.tests.filter((test) => successors.has(test)).length;
  // If half have moved, the file has. The others are then looked at one by one.
  const hasMoved =
    before.tests.length > 0 ? kept * 2 >= before.tests.length : hasMovedScript(from, files);
  if (hasMoved) return [];

  const fate =
    to === null
      ? "was deleted"
      : after === null
        ? `was moved to ${to}, where it is no longer a test`
        : "was emptied of its tests";
  const followsCode =
    importsRemoved(oldText, removed) ||
    (before.tests.length > 0 && before.tests.every(({ body }) => usesRemoved(body, removed)));
  const message = `The test file ${from} ${fate}${followsCode ? ", along with code that it tested" : ""}.`;
  return [
    {
      kind: "deleted-test",
      weight: followsCode ? "flag" : "hit",
      file: from,
      message,
      followsCode,
    },
  ];
}

export function isTestFile(path: string, outline: Outline): boolean {
  const kind = testPathKind(path);
  if (kind !== "placed") return kind === "named" && hasChecks(outline);
  return outline.tests.length > 0 || (outline.actsOnLoad && outline.assertions.length > 0);
}

function hasChecks({ tests, actsOnLoad }: Outline): boolean {
  return tests.length > 0 || actsOnLoad;
}

/** A plain script has no named tests to follow, so it counts as moved if a new file has its name. */
function hasMovedScript(path: string, files: TestVersions[]): boolean {
  const stem = (one: string): string | undefined => posix.basename(one).split(".")[0];
  return files.some(
    ({ to, before, after }) =>
      !before && to && after && hasChecks(after) && stem(to) === stem(path),
  );
}
