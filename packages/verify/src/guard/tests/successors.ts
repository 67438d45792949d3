import type { TestCase } from "../outline/test-case.ts";
import type { TestVersions } from "./test-versions.ts";

/** What each test that existed has become. One that is gone has no entry. */
export type Successors = Map<TestCase, { test: TestCase; file: TestVersions }>;

/** Surest first. A body as short as `() => {}` says nothing of whose it is. */
const IDENTITIES: ((test: TestCase) => string | null)[] = [
  ({ suite, name, body }) => JSON.stringify([suite, name, body]),
  ({ suite, name }) => JSON.stringify([suite, name]),
  ({ name }) => name,
  ({ body }) => (body.length > 12 ? body : null),
];

/** Looks in a test's own file first, and then among the tests that other files gained. */
export function findSuccessors(files: TestVersions[]): Successors {
  const successors: Successors = new Map();
  const taken = new Set<TestCase>();
  for (const group of [...files.map((file) => [file]), files]) {
    for (const identify of IDENTITIES) {
      const candidates = new Map<string | null, { test: TestCase; file: TestVersions }[]>();
      for (const file of group) {
        for (const test of file.after?.tests.filter((one) => !taken.has(one)) ?? []) {
          const key = identify(test);
          const alike = candidates.get(key) ?? [];
          // Of two namesakes, the skipped one is taken to be the newcomer.
          if (test.marks.length > 0) alike.push({ test, file });
          else
            alike.splice(alike.findLastIndex((one) => !one.test.marks.length) + 1, 0, {
              test,
              file,
            });
          candidates.set(key, alike);
        }
      }
      candidates.delete(null);
      const sought = group
        .flatMap((file) => file.before?.tests ?? [])
        .filter((test) => !successors.has(test))
        .sort((one, other) => Math.sign(one.marks.length) - Math.sign(other.marks.length));
      for (const test of sought) {
        const successor = candidates.get(identify(test))?.shift();
        if (successor === undefined) continue;
        successors.set(test, successor);
        taken.add(successor.test);
      }
    }
  }
  return successors;
}
