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
