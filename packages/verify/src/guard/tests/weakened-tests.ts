import type { FileChange, Finding, GuardedChange } from "@pawl/engine";
import type { Command } from "../checks/reach.ts";
import { languageOf, testPathKind } from "../paths.ts";
import { deletedTest } from "./deleted-test.ts";
import { disabledTests } from "./disabled-tests.ts";
import { removedAssertions } from "./removed-assertions.ts";
import { findSuccessors } from "./successors.ts";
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
