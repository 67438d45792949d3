import { filesAt, type Git } from "@pawl/git";
import type { Watch } from "../ports/runner.ts";
import type { RunSettings } from "../ports/settings.ts";
import type { Breakage, OtherCopy, Rung } from "../ports/verifier.ts";
import type { RunRecord } from "../store/record.ts";
import type { Sight } from "../store/stored.ts";
import {
  climbBroken,
  testBroken,
  unlessInterrupted,
  type BrokenClimbParts,
  type Damage,
  type Tested,
} from "./broken-climb.ts";
import {
  breakable,
  codeOf,
  configuredSubject,
  detectedSubjects,
  rungsText,
  type Subject,
  type SubjectCode,
} from "./canary-subjects.ts";
import type { Ladder } from "./ladder.ts";
import type { Tools } from "./tools.ts";

// A canary is a commit whose source files are broken on purpose. Tests that stay green on it are not
// testing this tree. Only a rung that runs tests counts: a linter reads the files of this tree even
// when the tests load another copy of them.

const sees: Sight = { kind: "sees" };

/** Finds out whether a subject's tests notice its broken sources, and if not, why. That usually takes one run. */
export async function sightOf(
  parts: BrokenClimbParts,
  commit: string,
  subject: Subject,
  code: SubjectCode,
  /** How many tests the subject's rungs ran on the commit, if they said so. */
  testsRun: number | null,
): Promise<Sight> {
  const { git, tools } = parts;
  const { title, testRungs } = subject;
  const unchecked = (why: string): Sight => ({ kind: "unchecked", why });
  const noSource = unchecked(`There is nothing but tests, scripts and configuration in ${title}.`);
  const noTests = unchecked(`No test runs ${title}.`);
  const files = breakable(code);
  if (files.length === 0) return noSource;
  // A compiler fails on broken files whether or not there are tests.
  const isCompiled = files.every(
    (file) => tools.code.brokenText(file, "throws") === tools.code.brokenText(file, "garbled"),
  );
  const hasTests = code.tests.length > 0 || testsRun !== null;
  if (testRungs.length === 0 || testsRun === 0 || (isCompiled && !hasTests)) return noTests;

  const test = (broken: string[], how: Breakage): Promise<Tested> =>
    testBroken(parts, subject, { commit, code, files: broken, how });
  const onSources = await test(files, "throws");
  if (onSources.fails) return sees;
  if (onSources.isRedAnyway)
    return unchecked(`The tests of ${title} are red already, and no redder when it is broken.`);
  if (!onSources.isCutShort) {
    if (code.sources.length === 0) return noSource;
    const copy = await tools.code.findOtherCopy(code, subject.folder, filesAt(git, commit));
    if (copy?.kind === "built" && (await buildNotices(parts, subject, { commit, code, files })))
      return unchecked(
        `The tests of ${title} run on built files, before the build makes them anew.`,
      );
    if (copy) return { kind: "blind", ...explainCopy(copy) };
  }
  // If setup fails on broken sources, they cannot land either.
  const ifTestsCanFail = onSources.isCutShort
    ? sees
    : unchecked(`The tests pass with ${title} broken, so they load none of it.`);
  if (code.tests.length === 0) return onSources.isCutShort && hasTests ? sees : noTests;

  const onTests = await test(code.tests, "throws");
  if (onTests.fails || onTests.isCutShort) return ifTestsCanFail;
  if (!onTests.ranTests && (await test([...files, ...code.tests], "garbled")).fails)
    return unchecked(`The rungs read ${title}, but run neither it nor its tests.`);
  return {
    kind: "blind",
    why: "The same happens when the test files are broken too. Most likely the command hides its exit status, as `|| true` or a pipe does, or it runs no tests or those of another folder.",
    cure: "Make the command run this folder's tests, and fail when they do.",
  };
}

/**
 * For a change that edits a check: a sentence for each toolchain, or for a configured ladder, whose
 * rungs could fail on the parent and can no longer fail on the candidate. `rungs` are the candidate's.
 */
export function blindAfter(
  parts: {
    git: Git;
    tools: Tools;
    ladder: Ladder;
    record: Pick<RunRecord, "id">;
    settings: Pick<RunSettings, "ladder" | "ratchet" | "allowRed">;
  },
  parent: string,
  candidate: string,
  rungs: Rung[],
  watch: Watch,
): Promise<string[] | "interrupted"> {
  const { git, tools, ladder, record, settings } = parts;
  const mayBeRed = (): boolean => settings.ratchet || settings.allowRed;
  const climbing = { git, tools, ladder, watch, id: canaryRequestId(record.id), mayBeRed };

  async function sentences(): Promise<string[]> {
    const configured = settings.ladder && [configuredSubject(tools, rungs)];
    const found: string[] = [];
    for (const before of configured ?? (await detectedSubjects(tools, parent))) {
      const code = await codeOf(parts, candidate, before);
      const heirs = (configured ?? (await detectedSubjects(tools, candidate))).filter(({ owns }) =>
        breakable(code).some(owns),
      );
      const sides: Sides = { parent, candidate, before, heirs, code };
      if (breakable(code).length > 0 && (await hasGoneBlind(climbing, sides)))
        found.push(
          `With ${before.title} broken on purpose, ${rungsText(judges(before))} failed before this change, and can no longer fail after it.`,
        );
    }
    return found;
  }
  return unlessInterrupted(sentences());
}

/** Its logs go beside those of the climbs on the tip. */
export function canaryRequestId(runId: string): string {
  return `${runId}/base/canary`;
}

/** Null if its tests have been seen to fail. */
export function problemOf({ title, testRungs }: Subject, sight: Sight): string | null {
  if (sight.kind === "sees") return null;
  if (sight.kind === "unchecked") return sight.why;
  return `With ${title} broken on purpose, ${rungsText(testRungs)} stayed green. ${sight.why}`;
}

interface Sides {
  parent: string;
  candidate: string;
  before: Subject;
  /** The candidate's subjects that have the same code. A change may switch to another tool. */
  heirs: Subject[];
  /** As the candidate has it. */
  code: SubjectCode;
}

/** The candidate is tried first, since an honest edit is then cleared by one run. */
async function hasGoneBlind(parts: BrokenClimbParts, sides: Sides): Promise<boolean> {
  const { parent, candidate, before, heirs, code } = sides;
  const hadTests = before.testRungs.length > 0;
  const oldCode = await codeOf(parts, parent, before);
  const test = (
    subject: Subject,
    commit: string,
    its: SubjectCode,
    how: Breakage,
  ): Promise<Tested> => {
    const files = [...breakable(its), ...(how === "garbled" ? its.tests : [])];
    const judged = hadTests
      ? subject
      : { ...subject, testRungs: subject.rungs, runnable: subject.rungs };
    return testBroken(parts, judged, { commit, code: its, files, how });
  };

  for (const how of hadTests ? (["throws", "garbled"] as const) : (["garbled"] as const)) {
    let isOpen = false;
    for (const heir of heirs) {
      const now = await test(heir, candidate, code, how);
      if (now.fails || now.isRedAnyway) return false;
      isOpen ||= now.isCutShort;
    }
    if (!isOpen && (await test(before, parent, oldCode, how)).fails) return true;
    // Setup fails on broken sources, but broken tests can still tell.
    if (isOpen) return hadTests && (await testsGoneBlind(parts, sides, oldCode));
  }
  return false;
}

async function testsGoneBlind(
  parts: BrokenClimbParts,
  { parent, candidate, before, heirs, code }: Sides,
  oldCode: SubjectCode,
): Promise<boolean> {
  const how = "throws";
  if (code.tests.length === 0) return false;
  for (const heir of heirs) {
    const now = await testBroken(parts, heir, { commit: candidate, code, files: code.tests, how });
    if (now.fails || now.isRedAnyway || now.isCutShort) return false;
  }
  const damage = { commit: parent, code: oldCode, files: oldCode.tests, how } as const;
  return (await testBroken(parts, before, damage)).fails;
}

function judges({ testRungs, rungs }: Subject): Rung[] {
  return testRungs.length > 0 ? testRungs : rungs;
}

/** A build that fails, or rewrites the built files, keeps those in step with the sources. */
async function buildNotices(
  parts: BrokenClimbParts,
  { runnable }: Subject,
  damage: Omit<Damage, "how">,
): Promise<boolean> {
  const builds = runnable.filter(({ name }) => name.includes("build"));
  if (builds.length === 0) return false;
  return (await climbBroken(parts, { ...damage, how: "garbled" }, builds)).failed.length > 0;
}

function explainCopy({ kind, test, name }: OtherCopy): { why: string; cure: string } {
  switch (kind) {
    case "absolute":
      return {
        why: `${test} loads ${name} by its absolute path, which leads out of the worktree.`,
        cure: "Import it by a relative path.",
      };
    case "built":
      return {
        why: `${test} loads ${name}, a built copy that nothing makes again before the tests run.`,
        cure: "Have the test script build first, or add the build to `setup` with a `when` that has the sources.",
      };
    case "installed":
      return {
        why: `${test} imports ${name}, and most likely gets a copy that is installed or built elsewhere, as through PYTHONPATH, NODE_PATH or a link.`,
        cure: "Have the tests import it from their own folder, or have `setup` build and install it from there.",
      };
  }
}
