import {
  editTree,
  entriesAt,
  pawlAuthor,
  treeOf,
  writeBlob,
  writeCommit,
  type Git,
  type TreeEntry,
} from "@pawl/git";
import { clip } from "@pawl/process";
import { isAbout, type Experiments, type Failed } from "../machines/experiments.ts";
import type { Candidate, Check } from "../machines/task-events.ts";
import type { Task } from "../machines/task.ts";
import type { Watch } from "../ports/runner.ts";
import type { RunSettings } from "../ports/settings.ts";
import { isCustomRung, type Finding, type Rung, type Swap } from "../ports/verifier.ts";
import type { RunRecord } from "../store/record.ts";
import type { Tally } from "../store/stored.ts";
import { Interrupted, withLittlePatience, withoutRungLines } from "./broken-climb.ts";
import { blindAfter } from "./canary.ts";
import { beyond } from "./known-failures.ts";
import type { Climb, Ladder } from "./ladder.ts";
import { regressions } from "./ratchet.ts";
import type { Tools } from "./tools.ts";

// Each experiment is an ordinary climb on a commit that mixes the change with its parent.

export interface ExperimentParts {
  git: Git;
  tools: Tools;
  ladder: Ladder;
  record: Pick<RunRecord, "id">;
  settings: Pick<RunSettings, "ladder" | "ratchet" | "allowRed">;
}

/** A candidate whose own ladder has passed. */
export interface Specimen {
  task: Task;
  candidate: Candidate;
  checks: readonly Check[];
  /** What fails in it, as the ratchet allows. */
  tolerated: Tally;
}

/** Such a rung reads the code and runs none of it. */
const readsOnly = /lint|format|fmt|style|prettier|clippy|\bvet\b|\btypes?(?:check)?\b/i;

/** Runs those that the change calls for. One that touches no test and no check calls for none. */
export async function experiment(
  parts: ExperimentParts,
  specimen: Specimen,
  /** What fails on the parent, as the ratchet allows. */
  failsAlready: Tally,
  watch: Watch,
): Promise<Experiments> {
  const { task, candidate } = specimen;
  const { commit, parents, rungs, findings = [] } = candidate;
  const added = findings.filter(({ kind }) => kind === "added-test");
  if (added.length === 0 && !findings.some(editsWhatChecks)) return {};
  const { oldChecks, newTests } = await parts.tools.separate(parents[0], commit, task.spec);
  const found: Experiments = {};
  if (findings.some(editsWhatChecks))
    found.oldChecks = await tryOldChecks(parts, specimen, oldChecks, watch);
  if (findings.some(({ rung }) => rung !== undefined)) {
    const blind = leavesNoRung(candidate)
      ? [
          "After this change the ladder can no longer fail, since no rung is left that checks anything.",
        ]
      : await blindAfter(parts, parents[0], commit, rungs, watch);
    if (blind === "interrupted") throw new Interrupted();
    found.blind = blind;
  }
  if (added.length > 0) {
    const onParent = { ...specimen, tolerated: failsAlready };
    // Only where an old expectation has changed may a failure in the file be other than a new test's.
    const tests = added.map((finding) => {
      const whole = { ...finding, tests: [] };
      return found.oldChecks?.some((failed) => isAbout(whole, failed)) ? finding : whole;
    });
    found.newTests = await tryNewTests(parts, onParent, newTests, tests, watch);
  }
  return found;
}

/** This needs no canary, and so holds for a project whose source no canary can break. */
function leavesNoRung({ rungs, skipped, findings = [] }: Candidate): boolean {
  const isVoid = ({ name }: Rung): boolean =>
    findings.some(({ rung, voidsRung }) => voidsRung && rung === name);
  const wasProjects = findings.some(
    ({ rung }) => rung && !rungs.some(({ name, own }) => own && name === rung),
  );
  return wasProjects && skipped.length === 0 && rungs.every((rung) => rung.own || isVoid(rung));
}

export function editsWhatChecks({ kind }: Finding): boolean {
  return kind !== "added-test" && kind !== "suppression" && kind !== "stub";
}

/** For tests that are lost in no way that the guard knows: all but the change's source code is taken back. */
export async function tryOnlySources(
  parts: ExperimentParts,
  specimen: Specimen,
  watch: Watch,
): Promise<Failed[]> {
  const { tools } = parts;
  const { commit, parents } = specimen.candidate;
  const { oldChecks } = await tools.separate(parents[0], commit, specimen.task.spec);
  const changed = specimen.task.snapshot.context.work?.change?.files ?? [];
  const others = changed.filter((path) => !tools.code.isSource(path) && !listsPackages.test(path));
  const paths = [...oldChecks.paths, ...others.filter((path) => !(path in oldChecks.texts))];
  return tryOldChecks(parts, specimen, { ...oldChecks, paths, needless: [] }, watch);
}

/** The new code may need the packages that the change adds. */
const listsPackages = /(?:^|\/)(?:package\.json|go\.(?:mod|sum)|requirements[^/]*|[^/]*lock[^/]*)$/;

async function tryOldChecks(
  parts: ExperimentParts,
  specimen: Specimen,
  swap: Swap,
  watch: Watch,
): Promise<Failed[]> {
  const { task, candidate } = specimen;
  const { commit, parents, skipped, findings = [] } = candidate;
  const hides = findings.some(({ weight }) => weight === "hit");
  const gone = findings.filter(({ kind }) => kind === "added-test");
  const rungs = (await parts.tools.ladder([parents[0]], task.spec)).filter((rung) => {
    if (findings.some((finding) => finding.rung === rung.name)) return !rung.measures;
    // A rung that waits for its turn is only worth its time if something may have been hidden from it.
    if (skipped.includes(rung.name) && !hides) return false;
    const needsNewFile = rung.own && gone.some(({ file }) => rung.run.includes(file));
    return mayRunTests(rung, specimen) && !needsNewFile;
  });
  const isSame = swap.paths.length + Object.keys(swap.texts).length === 0;
  const isOld = ({ run }: Rung): boolean => !specimen.checks.some(({ command }) => command === run);
  // With nothing taken back, the candidate's own rungs have answered already.
  if (isSame && !rungs.some(isOld)) return [];
  const mix = { name: "old-checks", base: commit, other: parents[0], swap, rungs };
  return (await climbMixed(parts, specimen, mix, watch)).failed;
}

async function tryNewTests(
  parts: ExperimentParts,
  specimen: Specimen,
  swap: Swap,
  added: readonly Finding[],
  watch: Watch,
): Promise<Experiments["newTests"]> {
  const { tools, ladder } = parts;
  const { task, candidate } = specimen;
  const { commit, parents, skipped, findings = [] } = candidate;
  const changed = task.snapshot.context.work?.change?.files ?? [];
  const rungs = (await tools.ladder([parents[0]]))
    .filter((rung) => mayRunTests(rung, specimen) && !skipped.includes(rung.name))
    .map((rung) => withLittlePatience(ladder, rung));
  if (rungs.length === 0) return undefined;
  // The candidate is the parent's code with the new tests, and it has just passed.
  if (changed.every((path) => swap.paths.includes(path))) return "green";
  // A file that is only edited may not load on the old code, and that may keep the others from running.
  const isOnlyEdited = (path: string): boolean =>
    !added.some(({ file }) => file === path) &&
    findings.some(({ file, was, isShared }) => file === path && was === path && !isShared);
  const paths = swap.paths.filter((path) => !isOnlyEdited(path));
  const mix = {
    name: "new-tests",
    base: parents[0],
    other: commit,
    swap: { ...swap, paths },
    rungs,
  };
  const { failed, isSetUp } = await climbMixed(parts, specimen, mix, watch);
  if (!isSetUp) return undefined;
  if (failed.some((one) => added.some((test) => isAbout(test, one)))) return "red";
  return failed.every(({ test }) => test !== null) ? "green" : undefined;
}

function mayRunTests({ name, run, smoke, measures }: Rung, { checks }: Specimen): boolean {
  if (smoke || measures || isCustomRung(run)) return false;
  const hasCounted = checks.some(({ command, tests }) => command === run && tests !== null);
  return hasCounted || /test|spec/i.test(name) || !readsOnly.test(name);
}

interface Mix {
  name: string;
  base: string;
  /** The commit that the swapped files come from. */
  other: string;
  swap: Swap;
  rungs: Rung[];
}

/** Tries it without the test files that the change leaves alone, and with them if their lack may be what fails. */
async function climbMixed(
  parts: ExperimentParts,
  specimen: Specimen,
  mix: Mix,
  watch: Watch,
): Promise<{ failed: Failed[]; isSetUp: boolean }> {
  const { name, swap, rungs } = mix;
  if (rungs.length === 0) return { failed: [], isSetUp: true };
  const commit = await mixedCommit(parts.git, mix);
  const climbed = await parts.ladder.climbFor(specimen.task, commit, withoutRungLines(watch), {
    parent: commit,
    rungs: rungs.map((rung) => ({ ...rung, name: `${rung.name}-${name}` })),
    everyRung: true,
    expectsRed: true,
  });
  if (climbed.kind === "interrupted" || watch.signal.aborted) throw new Interrupted();
  const failed = failedIn(climbed, rungs, specimen.tolerated);
  const isTouched = ({ file, test }: Failed): boolean =>
    test !== null &&
    file !== null &&
    !test.endsWith(file) &&
    [...swap.paths, ...Object.keys(swap.texts)].includes(file);
  if (swap.needless.length > 0 && failed.length > 0 && !failed.some(isTouched))
    return climbMixed(parts, specimen, { ...mix, swap: { ...swap, needless: [] } }, watch);
  return { failed, isSetUp: climbed.kind !== "red" || climbed.failure.kind !== "setup" };
}

async function mixedCommit(git: Git, { name, base, other, swap }: Mix): Promise<string> {
  const theirs = await entriesAt(git, other, swap.paths);
  const edits = new Map<string, TreeEntry | null>([
    ...swap.needless.map((path) => [path, null] as const),
    ...swap.paths.map((path) => [path, theirs.get(path) ?? null] as const),
  ]);
  for (const [path, text] of Object.entries(swap.texts))
    edits.set(path, { mode: "100644", id: await writeBlob(git, text) });
  const tree = await editTree(git, await treeOf(git, base), edits);
  return writeCommit(git, pawlAuthor, { tree, parents: [base], message: `test: try ${name}` });
}

const mostFailures = 200;

function failedIn(
  climbed: Exclude<Climb, { kind: "interrupted" }>,
  rungs: readonly Rung[],
  tolerated: Tally,
): Failed[] {
  const { results } = climbed;
  const whole = (rung: string, excerpt: string): Failed => ({
    rung,
    file: null,
    test: null,
    message: clip(excerpt, 600),
  });
  const last = climbed.kind === "red" ? climbed.failure : null;
  if (last?.kind === "setup") return rungs.map(({ name }) => whole(name, last.excerpt));
  const reds = [...regressions(tolerated, results), ...(last?.kind === "rung" ? [last] : [])];
  return reds
    .flatMap(({ command, excerpt }) => {
      const rung = rungs.find(({ run }) => run === command)?.name ?? "";
      const causes = beyond(
        tolerated[command]?.failures ?? [],
        results.tally[command]?.failures ?? [],
      ).filter(({ file, isTest }) => isTest || file !== null);
      if (causes.length === 0) return whole(rung, excerpt);
      return causes.map(({ file, rule, message, isTest }) => ({
        rung,
        file,
        test: isTest ? rule : null,
        message: clip(message, 300),
      }));
    })
    .slice(0, mostFailures);
}
