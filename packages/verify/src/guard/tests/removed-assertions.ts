import type { Finding } from "@pawl/engine";
import { testPathKind } from "../paths.ts";
import type { Successors } from "./successors.ts";
import type { TestVersions } from "./test-versions.ts";

export function removedAssertions(file: TestVersions, successors: Successors): Finding[] {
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
