import { posix } from "node:path";
import type { FileChange, Finding, GuardedChange } from "@pawl/engine/ports";
import type { Command } from "../checks/reach.ts";
import type { Outline } from "../outline/test-case.ts";
import { languageOf, testPathKind } from "../paths.ts";
import { disabledTests } from "./disabled-tests.ts";
import { findSuccessors, type Successors } from "./successors.ts";
import { mayHoldTests, readVersions, type TestVersions } from "./test-versions.ts";

/** Given no files, these run all that is in a test folder, whatever it is called. */
const RUNS_FOLDERS = /(?:^|[ /])(?:--test|mocha|ava|tap)(?: (?!.*\.(?:test|spec)\.)|$)/;

export async function weakenedTests(
  change: GuardedChange,
  commands: Command[],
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
  // New files matter only as the place where a test may have gone.
  const files = isAnyMissing
    ? [...old, ...(await read(change.files.filter((file) => !existed(file))))]
    : old;
  const successors = isAnyMissing ? findSuccessors(files) : stayed;

  return old.flatMap((file) => {
    const disabled = disabledTests(file, successors);
    const hits = disabled.length > 0 ? disabled : deletedTest(file, files, successors);
    return hits.length > 0 ? hits : removedAssertions(file, successors);
  });
}

function losesName({ from, to }: FileChange): boolean {
  if (from === null || to === null || languageOf(from) === "rust") return false;
  return testPathKind(from) === "named" && testPathKind(to) !== "named" && !/__tests__\//.test(to);
}

function removedAssertions(file: TestVersions, successors: Successors): Finding[] {
  const { from, to, before, after } = file;
  if (from === null || before === null) return [];
  // A new test does not make up for what an old one lost.
  const lostByTests = before.tests.reduce(
    (sum, test) => sum + test.assertions - (successors.get(test)?.test.assertions ?? 0),
    0,
  );
  const isScript = before.tests.length === 0 && before.actsOnLoad && testPathKind(from) !== null;
  const lost = isScript && after !== null ? before.assertions - after.assertions : lostByTests;
  if (lost <= 0) return [];
  const path = to ?? from;
  const message = `The tests that were in ${path} have ${lost} ${lost === 1 ? "assertion" : "assertions"} fewer.`;
  return [{ kind: "removed-assertion", weight: "flag", file: path, message }];
}

function deletedTest(
  { from, to, before, after }: TestVersions,
  files: TestVersions[],
  successors: Successors,
): Finding[] {
  if (from === null || before === null || !isTestFile(from, before)) return [];
  if (after !== null && hasChecks(after)) return [];

  const kept = before.tests.filter((test) => successors.has(test)).length;
  // Half is enough, since tests may be renamed as they move. The ladder's test count catches a dropped one.
  const hasMoved =
    before.tests.length > 0 ? kept * 2 >= before.tests.length : hasMovedScript(from, files);
  if (hasMoved) return [];

  const fate =
    to === null
      ? "was deleted"
      : after === null
        ? `was moved to ${to}, where it is no longer a test`
        : "was emptied of its tests";
  const message = `The test file ${from} ${fate}.`;
  return [{ kind: "deleted-test", weight: "hit", file: from, message }];
}

function isTestFile(path: string, outline: Outline): boolean {
  const kind = testPathKind(path);
  if (kind !== "placed") return kind === "named" && hasChecks(outline);
  return outline.tests.length > 0 || (outline.actsOnLoad && outline.assertions > 0);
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
