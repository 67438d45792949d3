import type { Finding, GuardedChange } from "@pawl/engine";
import { cachedFiles } from "./cached-files.ts";
import { changedChecks } from "./checks/changed-checks.ts";
import { reachOf } from "./checks/reach.ts";
import { newSuppressions } from "./suppressions.ts";
import { weakenedTests } from "./tests/weakened-tests.ts";

export async function guard(given: GuardedChange): Promise<Finding[]> {
  const change: GuardedChange = {
    ...given,
    base: cachedFiles(given.base),
    before: cachedFiles(given.before),
    after: cachedFiles(given.after),
  };
  const reach = await reachOf(change.rungs, change.before);
  const findings = await Promise.all([
    weakenedTests(change, reach.commands),
    changedChecks(change, reach),
    newSuppressions(change),
  ]);
  return [...new Map(findings.flat().map((finding) => [finding.message, finding])).values()];
}
