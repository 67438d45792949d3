import type { FileChange, GuardedChange, ProjectFiles } from "@pawl/engine/ports";
import { outlineOf } from "../outline/outline.ts";
import type { Outline } from "../outline/test-case.ts";
import { isThirdParty, languageOf, testPathKind } from "../paths.ts";

/** A changed file that may hold tests. `before` or `after` is null if it was or is no test file. */
export interface TestVersions extends FileChange {
  before: Outline | null;
  after: Outline | null;
  /** What the file said before the change. */
  oldText: string;
}

const NOTHING: Outline = { tests: [], assertions: [], actsOnLoad: false, focuses: 0, comments: "" };

/** Null if there is nothing to judge: it was only moved, or it no longer parses. */
export async function readVersions(
  { from, to }: FileChange,
  change: GuardedChange,
  isRun: (path: string) => boolean,
): Promise<TestVersions | null> {
  const [then, now] = await Promise.all([
    textOf(from, change.before, mayHoldTests),
    textOf(to, change.after, isRun),
  ]);
  if (then === now) return null;
  const after = to === null || now === null ? null : await outlineOf(to, now);
  if (now !== null && after === null) return null;
  if (from === null || then === null) return { from, to, before: null, after, oldText: "" };
  const before = (await outlineOf(from, then)) ?? { ...NOTHING, actsOnLoad: true };
  return { from, to, before, after, oldText: then };
}

/** Rust keeps tests in any source file. */
export function mayHoldTests(path: string): boolean {
  return testPathKind(path) !== null || (languageOf(path) === "rust" && !isThirdParty(path));
}

async function textOf(
  path: string | null,
  files: ProjectFiles,
  matters: (path: string) => boolean,
): Promise<string | null> {
  return path !== null && matters(path) ? files.read(path) : null;
}
