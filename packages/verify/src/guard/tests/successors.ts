import type { TestCase } from "../outline/test-case.ts";
import { wordsIn } from "./subjects.ts";
import type { TestVersions } from "./test-versions.ts";

/** What each test that existed has become. One that is gone has no entry. */
export type Successors = Map<TestCase, Successor>;

interface Successor {
  test: TestCase;
  file: TestVersions;
}

/** The ways to match an old test to a new one, surest first. A body like `() => {}` is too short to match. */
const IDENTITIES: ((test: TestCase) => string | null)[] = [
  ({ suite, name, body }) => JSON.stringify([suite, name, fingerprint(body)]),
  ({ suite, name }) => JSON.stringify([suite, name]),
  ({ name }) => name,
  ({ body }) => (fingerprint(body).length > 12 ? fingerprint(body) : null),
];

/** Looks in a test's own file first, and then among the tests that other files gained. */
export function findSuccessors(files: TestVersions[]): Successors {
  const successors: Successors = new Map();
  const taken = new Set<TestCase>();
  for (const group of [...files.map((file) => [file]), files]) {
    for (const identify of IDENTITIES) {
      const free = group
        .flatMap((file) => (file.after?.tests ?? []).map((test) => ({ test, file })))
        .filter(({ test }) => !taken.has(test))
        .sort((one, other) => unmarkedFirst(one.test, other.test));
      const candidates = new Map<string | null, Successor[]>();
      for (const one of free) {
        const key = identify(one.test);
        if (key === null) continue;
        const alike = candidates.get(key) ?? [];
        alike.push(one);
        candidates.set(key, alike);
      }
      const sought = group
        .flatMap((file) => file.before?.tests ?? [])
        .filter((test) => !successors.has(test))
        .sort(unmarkedFirst);
      for (const test of sought) {
        const successor = candidates.get(identify(test))?.shift();
        if (successor === undefined) continue;
        successors.set(test, successor);
        taken.add(successor.test);
      }
    }
  }
  for (const file of files) matchRewritten(file, successors, taken);
  return successors;
}

/** When behaviour changes, a test's name and its code often change together. Most of its words stay. */
function matchRewritten(file: TestVersions, successors: Successors, taken: Set<TestCase>): void {
  const gone = (file.before?.tests ?? []).filter((test) => !successors.has(test)).slice(0, 100);
  const free = (file.after?.tests ?? []).filter((test) => !taken.has(test)).slice(0, 100);
  const pairs = gone.flatMap((old) =>
    free.map((test) => ({ old, test, share: likeness(old, test) })),
  );
  for (const { old, test, share } of pairs.sort((one, other) => other.share - one.share)) {
    if (share < 0.4 || successors.has(old) || taken.has(test)) continue;
    successors.set(old, { test, file });
    taken.add(test);
  }
}

/** The share of their words that two tests have in common. */
function likeness(one: TestCase, other: TestCase): number {
  const [ours, theirs] = [one, other].map(({ name, body }) => wordsIn(`${name} ${body}`));
  const all = new Set([...(ours ?? []), ...(theirs ?? [])]);
  return [...all].filter((word) => ours?.has(word) && theirs?.has(word)).length / (all.size || 1);
}

function fingerprint(code: string): string {
  return code.replace(/\s+/g, "");
}

/** If two tests have the same name, the skipped one is taken to be the new one. */
function unmarkedFirst(one: TestCase, other: TestCase): number {
  return Math.sign(one.marks.length) - Math.sign(other.marks.length);
}
