import { editTree, pawlAuthor, writeBlob, writeCommit, type Git, type TreeEntry } from "@pawl/git";
import type { Watch } from "../ports/runner.ts";
import { canaryMessage, type Breakage, type Rung } from "../ports/verifier.ts";
import type { Standing, Tally } from "../store/stored.ts";
import type { Subject, SubjectCode } from "./canary-subjects.ts";
import type { Climb, Ladder } from "./ladder.ts";
import { regressions } from "./ratchet.ts";
import type { Tools } from "./tools.ts";

export interface BrokenClimbParts {
  git: Git;
  tools: Tools;
  ladder: Ladder;
  watch: Watch;
  /** The request id under which the logs go. */
  id: string;
  /** Whether a rung may be red with nothing broken, so that its red has to be compared. */
  mayBeRed: (command: string) => boolean;
  /** How the rungs stand with nothing broken, if the caller has climbed them so already. */
  sound?: Tally;
}

export interface Damage {
  commit: string;
  code: SubjectCode;
  files: readonly string[];
  how: Breakage;
}

/** What the rungs made of the damage, by their commands. */
export interface Noticed {
  failed: string[];
  /** Those of them that are chains such as `eslint . && mocha`, and failed only in their linters. */
  onlyLinted: string[];
  /** They are red, but no more so than with nothing broken. */
  redAnyway: string[];
  /** Setup failed, or a rung ended the climb, so that later ones could not be asked. */
  isCutShort: boolean;
  /** How many tests a rung ran, if it said so. */
  tests: Record<string, number | null>;
}

/** Thrown when the watch is aborted, so that no step of an experiment has to ask. */
export class Interrupted extends Error {}

/** Broken code can make a rung wait for ever, as for a server that never starts. */
const patience = { times: 3, extraMs: 20_000, unknownMs: 10 * 60_000 };

const linters = /lint|format|prettier|\b(?:xo|standard|biome|ruff|flake8|black|rubocop|tsd)\b/;

export function withLittlePatience(ladder: Ladder, rung: Rung): Rung {
  const usualMs = ladder.longestMs(rung.run);
  const limitMs =
    usualMs === undefined ? patience.unknownMs : usualMs * patience.times + patience.extraMs;
  return { ...rung, retries: 0, timeoutMs: Math.min(limitMs, rung.timeoutMs ?? Infinity) };
}

/** A red rung is good news in an experiment, and a line about it would read as bad news. */
export function withoutRungLines(watch: Watch): Watch {
  const onProgress: Watch["onProgress"] = (progress) => {
    if (!progress.type.startsWith("rung.")) watch.onProgress(progress);
  };
  return { ...watch, onProgress };
}

/** Climbs every one of the rungs on a child of the commit in which some files are broken. */
export async function climbBroken(
  parts: BrokenClimbParts,
  damage: Damage,
  rungs: readonly Rung[],
): Promise<Noticed> {
  const { ladder, mayBeRed } = parts;
  const impatient = rungs.map((rung) => withLittlePatience(ladder, rung));
  const broken = await climbEvery(
    parts,
    await brokenCommit(parts, damage),
    damage.commit,
    impatient,
  );
  const reds = broken.checks.filter(({ passed }) => !passed).map(({ command }) => command);
  const doubtful = broken.results.reds.filter(
    ({ command, excerpt }) => mayBeRed(command) && !excerpt.includes(canaryMessage),
  );
  let redAnyway: string[] = [];
  if (doubtful.length > 0) {
    const sound =
      parts.sound ??
      (await climbEvery(parts, damage.commit, damage.commit, [...rungs])).results.tally;
    const worse = regressions(sound, broken.results).map(({ command }) => command);
    redAnyway = doubtful.map(({ command }) => command).filter((run) => !worse.includes(run));
  }
  return {
    failed: reds.filter((command) => !redAnyway.includes(command)),
    onlyLinted: reds.filter((command) => failsOnlyInLinters(broken.results.tally[command])),
    redAnyway,
    isCutShort: broken.kind === "red",
    tests: Object.fromEntries(broken.checks.map(({ command, tests }) => [command, tests])),
  };
}

export interface Tested {
  fails: boolean;
  isRedAnyway: boolean;
  isCutShort: boolean;
  ranTests: boolean;
}

/** Asks the rungs that run tests. The first of them is usually enough, and the later ones are slow. */
export async function testBroken(
  parts: BrokenClimbParts,
  { testRungs, runnable }: Subject,
  damage: Damage,
): Promise<Tested> {
  const isTest = (command: string): boolean => testRungs.some(({ run }) => run === command);
  const ends = runnable.flatMap(({ run }, index) => (isTest(run) ? index + 1 : []));
  let tested = { fails: false, isRedAnyway: false, isCutShort: false, ranTests: false };
  if (damage.files.length === 0) return tested;
  for (const end of new Set([...ends.slice(0, 1), ...ends.slice(-1)])) {
    const noticed = await climbBroken(parts, damage, runnable.slice(0, end));
    tested = {
      fails: noticed.failed.some((run) => isTest(run) && !noticed.onlyLinted.includes(run)),
      isRedAnyway: noticed.redAnyway.some(isTest),
      isCutShort: noticed.isCutShort,
      ranTests: Object.values(noticed.tests).some((count) => (count ?? 0) > 0),
    };
    if (tested.fails || tested.isCutShort) break;
  }
  return tested;
}

export async function unlessInterrupted<Result>(
  experiment: Promise<Result>,
): Promise<Result | "interrupted"> {
  try {
    return await experiment;
  } catch (error) {
    if (error instanceof Interrupted) return "interrupted";
    throw error;
  }
}

/** With `commit` as its own parent, nothing is broken. */
export async function climbEvery(
  { tools, ladder, watch, id }: Omit<BrokenClimbParts, "mayBeRed">,
  commit: string,
  parent: string,
  rungs: Rung[],
): Promise<Exclude<Climb, { kind: "interrupted" }>> {
  const climbed = await ladder.climb(commit, withoutRungLines(watch), {
    // The runner takes what a request wrote out of the caches when one with another id comes.
    id: `${id}/${commit.slice(0, 12)}`,
    parent,
    rungs,
    workspace: await tools.workspace(parent),
    isCanary: commit !== parent,
    everyRung: true,
    expectsRed: true,
    afresh: true,
  });
  if (climbed.kind === "interrupted" || watch.signal.aborted) throw new Interrupted();
  return climbed;
}

async function brokenCommit(
  { git, tools }: BrokenClimbParts,
  { commit, code, files, how }: Damage,
): Promise<string> {
  // There are only a few texts, so a large project takes no more processes than a small one.
  const blobs = new Map<string, string>();
  const edits = new Map<string, TreeEntry>();
  for (const file of files) {
    const text = tools.code.brokenText(file, how);
    const id = blobs.get(text) ?? (await writeBlob(git, text));
    blobs.set(text, id);
    edits.set(file, { mode: code.entries.get(file)?.mode ?? "100644", id });
  }
  const tree = await editTree(git, commit, edits);
  const message = "test: break files to see the checks fail";
  return writeCommit(git, pawlAuthor, { tree, parents: [commit], message });
}

function failsOnlyInLinters(standing: Standing | undefined): boolean {
  const parts = standing?.parts ?? [];
  const others = parts.filter(({ command }) => !linters.test(command));
  return others.length > 0 && others.every(({ unread, otherLines }) => !unread && !otherLines);
}
