import type { Finding, GuardedChange, ProjectFiles } from "@pawl/engine/ports";
import pLimit from "p-limit";
import { changedChecks } from "./checks/changed-checks.ts";
import { reachOf } from "./checks/reach.ts";
import { newSuppressions } from "./suppressions.ts";
import { weakenedTests } from "./tests/weakened-tests.ts";

const READS_AT_ONCE = 8;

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

/** A read may cost a process, so each is made once, and only a few at a time. */
function cachedFiles(files: ProjectFiles): ProjectFiles {
  const limit = pLimit(READS_AT_ONCE);

  function cached<Value>(load: (path: string) => Promise<Value>): (path: string) => Promise<Value> {
    const known = new Map<string, Promise<Value>>();
    return (path) => {
      const value = known.get(path) ?? limit(load, path);
      known.set(path, value);
      return value;
    };
  }

  return { list: cached((folder) => files.list(folder)), read: cached((path) => files.read(path)) };
}
