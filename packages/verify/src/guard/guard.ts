import type { FileChange, Finding, GuardedChange, ProjectFiles } from "@pawl/engine/ports";
import pLimit from "p-limit";
import { changedChecks } from "./checks/changed-checks.ts";
import { reachOf } from "./checks/reach.ts";
import { isThirdParty, languageOf } from "./paths.ts";
import { newStubs } from "./stubs.ts";
import { newSuppressions } from "./suppressions.ts";
import { editedTests } from "./tests/edited-tests.ts";
import { withLinesRead } from "./tests/explained-edits.ts";
import { nothingRemoved, removedCode } from "./tests/subjects.ts";
import { weakenedTests } from "./tests/weakened-tests.ts";

const READS_AT_ONCE = 8;
/** Suppressions and stubs only raise flags, so they are not worth reading all of a huge change for. */
const MOST_SOURCES = 300;
const MARKUP = /\.(?:vue|svelte|astro|html|s?css|less)$/;

export async function guard(given: GuardedChange): Promise<Finding[]> {
  const change = withCache(given);
  const reach = await reachOf(change.rungs, change.before);
  const sources = change.files
    .filter(({ to }) => to !== null && !isThirdParty(to) && (languageOf(to) ?? MARKUP.test(to)))
    .slice(0, MOST_SOURCES);
  const [tests, checks] = await Promise.all([editedTests(change), changedChecks(change, reach)]);
  const edits = [...tests, ...checks.map(({ part: _part, ...edit }) => edit)];
  // What a check loses is not code that its tests could have been about.
  const isCheck = ({ from }: FileChange): boolean => checks.some(({ file }) => file === from);
  const code = { ...change, files: change.files.filter((file) => !isCheck(file)) };
  const removed = edits.length > 0 ? await removedCode(code) : nothingRemoved;
  const findings = await Promise.all([
    weakenedTests(change, reach.commands, removed).then((weakened) =>
      withLinesRead([...weakened, ...edits], change, removed),
    ),
    ...sources.flatMap((file) => [newSuppressions(file, change), newStubs(file, change)]),
  ]);
  return [...new Map(findings.flat().map((finding) => [finding.message, finding])).values()];
}

export function withCache(change: GuardedChange): GuardedChange {
  return { ...change, before: cachedFiles(change.before), after: cachedFiles(change.after) };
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
