import { treeOf } from "@pawl/git";
import { digest } from "../digest.ts";
import { isCustomRung } from "../ports/custom-rung.ts";
import type { CheckRequest, RungFacts, Runner, Watch } from "../ports/runner.ts";
import type { Rung } from "../ports/verifier.ts";
import type { Findings } from "./ratchet.ts";
import { standingOf } from "./tally.ts";
import type { ActiveRun } from "../run/active-run.ts";
import type { RunRow } from "../store/runs.ts";
import type { Check } from "../machines/task-events.ts";
import type { Failure } from "../machines/failure.ts";
import { judge, judgeSetup } from "./judge.ts";
import { learnObjection, objectionsFor, type Expectations } from "./objections.ts";

/** With `everyRung`, a red rung of the project's is among the findings, and no verdict yet. */
export type Verdict =
  | { kind: "green"; checks: Check[]; findings: Findings }
  | { kind: "red"; checks: Check[]; findings: Findings; failure: Failure }
  | { kind: "interrupted" };

/** With no record, as for a merge, no facts are looked up or stored. */
type Climber = Pick<ActiveRun, "git" | "bookkeeping"> &
  Partial<Pick<ActiveRun, "baseline" | "inputs">> & { runner: Runner } & (
    { record: ActiveRun["record"] } | { record?: undefined; row: RunRow }
  );

/** Has the runner climb whichever rungs have not passed on this tree yet, or `afresh` all, and judges the facts. */
export async function climb(
  run: Climber,
  request: CheckRequest,
  watch: Watch,
  { afresh = false, ...expectations }: { afresh?: boolean } & Expectations = {},
): Promise<Verdict> {
  const record = afresh || request.fromNothing ? undefined : run.record;
  const { commit, parent, workspace } = request;
  const tree = await treeOf(run.git, commit);
  // Nothing tells whether a function is still the same one, so its green lasts for one invocation.
  const keyOf = ({ run: command, smoke }: Rung): string =>
    digest([command, isCustomRung(command) ? record?.row.epoch : smoke, workspace]);
  // A tip is checked against itself, and then it does not matter what it once changed from.
  const from = parent === commit ? undefined : parent;

  const checks: Check[] = [];
  const findings: Findings = { tally: {}, reds: [] };
  let fresh: RungFacts[] = [];
  for (const [index, rung] of request.rungs.entries()) {
    const place = { tree, key: keyOf(rung) };
    const found = record?.findFacts({ ...place, parent: from });
    // A green that a rung gave for one change will not do for the whole commit.
    const known = found?.isNarrowed ? record?.findFacts({ ...place, parent }) : found;
    if (!known && fresh.length === 0) {
      const rungs = request.rungs.slice(index);
      const { baseCommit } = run.record ? run.record.row : run.row;
      const objections = objectionsFor(run, baseCommit, rungs, expectations);
      const result = await run.runner.check(
        { ...request, rungs, bookkeeping: run.bookkeeping.paths, objections },
        watch,
      );
      if (result.kind === "interrupted") return result;
      if (result.kind === "setup-failed")
        return { kind: "red", checks, findings, failure: judgeSetup(result) };
      fresh = result.facts;
      if (fresh.some(({ reused }) => reused)) run.record?.sendToRun({ type: "run.reused" });
      const green = fresh.filter((facts) => judge(facts) === null);
      record?.saveFacts(green.map((facts) => ({ tree, key: keyOf(facts.rung), parent, facts })));
    }

    const facts = fresh.shift() ?? known;
    if (facts === undefined) throw new Error(`The runner gave no facts for the ${rung.name} rung`);
    learnObjection(run, facts);
    const failure = judge(facts);
    const narrowed = facts.isNarrowed && parent !== commit && !rung.own;
    checks.push({ ...checkOf(rung, facts, !failure), ...(narrowed && { narrowed }) });
    if (failure && watch.signal.aborted) return { kind: "interrupted" };
    if (request.everyRung && !rung.own)
      findings.tally[rung.run] = standingOf(
        facts,
        Boolean(failure),
        run.bookkeeping.paths,
        parent === commit,
      );
    if (!failure) continue;
    const isForTheRatchet =
      request.everyRung &&
      !rung.own &&
      failure.kind === "rung" &&
      !failure.missing &&
      facts.edited.length === 0;
    if (!isForTheRatchet) return { kind: "red", checks, findings, failure };
    findings.reds.push(failure);
  }
  return { kind: "green", checks, findings };
}

function checkOf(rung: Rung, facts: RungFacts, passed: boolean): Check {
  const { durationMs, tests, tries, worker } = facts;
  return {
    rung: rung.name,
    command: rung.run,
    passed,
    flaky: passed && tries > 1,
    tests,
    durationMs,
    ...(worker !== undefined && { worker }),
    ...(facts.setAside && { setAside: true }),
    ...(rung.measures && { lastLine: facts.lastLine ?? "" }),
  };
}
