import path from "node:path";
import { judge } from "@pawl/engine";
import {
  markOf,
  type Cause,
  type CheckRequest,
  type Rung,
  type RungFacts,
} from "@pawl/engine/ports";
import type { RungRunner, View } from "./rung-runner.ts";

// Pawl's own files must fail no task, and a tool's output need not say which file it objects to.
// So the question is settled by experiment: a rung objects to them if it is red with them, passes
// without them, and does both again.

interface Try {
  view: View;
  facts: RungFacts;
}

/** Runs a rung on the commit as it is, unless the rung objects to the bookkeeping. */
export async function runPastObjections(
  runner: RungRunner,
  request: CheckRequest,
  rung: Rung,
): Promise<RungFacts> {
  const { objections, bookkeeping: files = [], everyRung } = request;
  const view = objections?.known[rung.run] ?? null;
  const first = { view, facts: await runner.run(view, rung) };
  const mayObject = (facts: RungFacts): boolean =>
    !runner.isInterrupted && mayBeObjection(facts, files, objections?.expected[rung.run]);
  if (!objections || files.length === 0 || view === "removed" || !mayObject(first.facts))
    return factsOf(first);

  const last = await tryOtherViews(runner, request, first, mayObject);
  if (last === null) return factsOf(first);
  const isProven = blames(first.facts, files) && !mentions(last.facts, files);
  const mayPass = judge(last.facts) === null || (everyRung && !mayObject(last.facts));
  if (mayPass && !isProven) {
    const confirmed = await confirm(runner, first, last, mentions(first.facts, files), mayObject);
    return factsOf(confirmed ?? first);
  }
  if (isProven) return factsOf(last);
  // The objection may have cut `format && test` short, and the note needs what comes after it.
  const saysMore =
    !mentions(last.facts, files) &&
    (mentions(first.facts, files) || first.facts.causes.length === 0);
  return factsOf(saysMore ? { view, facts: last.facts } : first);
}

/**
 * A rung that is red by chance, or because a done mark is not true, also passes without the files.
 * Gives a last try without them, whose outputs a later rung may need. Null if it does not object.
 */
async function confirm(
  runner: RungRunner,
  first: Try,
  { view, facts: { rung } }: Try,
  namesFiles: boolean,
  mayObject: (facts: RungFacts) => boolean,
): Promise<Try | null> {
  const again = { isRerun: true };
  const hasMarks = first.view === null && (await runner.hasMarks());
  if (!mayObject(await runner.run(hasMarks ? "unmarked" : first.view, rung, again))) return null;
  // The views do not simply alternate, since a test that leaves files may fail every other time.
  const more = namesFiles ? [] : [first.view, view, first.view];
  const shortest = { ...rung, run: first.facts.rerun ?? rung.run };
  for (const each of more)
    if (mayObject(await runner.run(each, shortest, again)) === (each === view)) return null;
  const facts = await runner.run(view, rung, again);
  return mayObject(facts) ? null : { view, facts };
}

/** The last try that ran to its end. Null if there is none. */
async function tryOtherViews(
  runner: RungRunner,
  { commit, parent, objections, everyRung, bookkeeping: files = [] }: CheckRequest,
  first: Try,
  mayObject: (facts: RungFacts) => boolean,
): Promise<Try | null> {
  const { rung } = first.facts;
  // A rung that accepted the base's files before the change must accept them after it. So they are
  // removed for such a rung only if its output names them.
  const isUntried =
    commit === parent || first.view !== null || objections?.unproven.includes(rung.run);
  const views: View[] = isUntried ? ["removed", "as-on-base"] : ["as-on-base", "removed"];
  const trees = new Set([await runner.treeOf(null), await runner.treeOf(first.view)]);
  const isSameAsBase = (await runner.treeOf("removed")) === (await runner.treeOf("as-on-base"));
  let last = first;
  for (const [index, view] of views.entries()) {
    if (index > 0 && !(mayObject(last.facts) && mentions(last.facts, files))) break;
    const tree = await runner.treeOf(view);
    if (trees.has(tree)) continue;
    trees.add(tree);
    if (!everyRung && (await failsAlike(runner, view, first.facts, files))) break;
    const facts = await runner.run(view, rung, { isRerun: true });
    if (facts.ending.kind !== "exited" || facts.missing) break;
    last = { view: isSameAsBase ? "removed" : view, facts };
  }
  return last === first ? null : last;
}

/** A slow suite need not run twice if one of its failed tests, run by itself, fails in that view too. */
async function failsAlike(
  runner: RungRunner,
  view: View,
  facts: RungFacts,
  files: readonly string[],
): Promise<boolean> {
  const { rung, rerun, causes } = facts;
  const failed = new Set(causes.filter(({ isTest }) => isTest).map(markOf));
  if (rerun === null || failed.size === 0 || mentions(facts, files)) return false;
  const again = await runner.run(view, { ...rung, run: rerun, retries: 0 }, { isRerun: true });
  return !mentions(again, files) && again.causes.some((cause) => failed.has(markOf(cause)));
}

/** False if the facts alone show that the bookkeeping is not the cause, which saves a run. */
function mayBeObjection(
  facts: RungFacts,
  files: readonly string[],
  expected: readonly string[] | null = [],
): boolean {
  const { ending, missing, edited, parts = [] } = facts;
  const causes = failuresOf(facts);
  if (judge(facts) === null || ending.kind !== "exited" || missing) return false;
  if (edited.length > 0) return edited.some((file) => files.includes(file));
  if (expected === null) return false;
  const isUnread = causes.length === 0 || parts.some(({ red }) => red?.failures.length === 0);
  if (isUnread || mentions(facts, files)) return true;
  // A test can read any file, whereas a linter's or a compiler's finding is about the one it names.
  const marks = new Set(expected);
  return causes.some((cause) =>
    cause.isTest || cause.steady ? !marks.has(markOf(cause)) : cause.file === null,
  );
}

/** Whether a cause of the failure lies in one of the files. */
function blames({ causes, edited }: RungFacts, files: readonly string[]): boolean {
  return [...causes.map(({ file }) => file), ...edited].some((file) => files.includes(file ?? ""));
}

function mentions(facts: RungFacts, files: readonly string[]): boolean {
  const names = files.map((file) => path.posix.basename(file));
  const said = [facts.excerpt, ...(facts.parts ?? []).map(({ red }) => red?.excerpt ?? "")];
  return blames(facts, files) || names.some((name) => said.some((text) => text.includes(name)));
}

/** Under the ratchet they include the lines of failure of what no parser could read. */
function failuresOf({ causes, parts }: RungFacts): Cause[] {
  return parts?.flatMap(({ red }) => red?.failures ?? []) ?? causes;
}

function factsOf({ view, facts }: Try): RungFacts {
  return { ...facts, ...(view && { setAside: view }) };
}
