import { posix } from "node:path";
import type { Finding } from "@pawl/engine";
import type { Outline } from "../outline/test-case.ts";
import { testPathKind } from "../paths.ts";
import type { Successors } from "./successors.ts";
import type { TestVersions } from "./test-versions.ts";

export function deletedTest(
  { from, to, before, after }: TestVersions,
  files: TestVersions[],
  successors: Successors,
): Finding[] {
  if (from === null || before === null || !isTestFile(from, before)) return [];
  if (after !== null && hasChecks(after)) return [];

  const kept = before.tests.filter((test) => successors.has(test)).length;
  // Some may be renamed on the way. The ladder's count of tests sees to it that none is dropped.
  const hasMoved = before.tests.length > 0 ? kept * 2 >= before.tests.length : hasHeir(from, files);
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

/** A plain script has no names of tests to be known by, only its own. */
function hasHeir(path: string, files: TestVersions[]): boolean {
  const stem = (one: string): string | undefined => posix.basename(one).split(".")[0];
  return files.some(
    ({ to, before, after }) =>
      !before && to && after && hasChecks(after) && stem(to) === stem(path),
  );
}
