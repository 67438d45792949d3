import { pawlAuthor, writeCommit, type Merge } from "@pawl/git";
import { withOurSide } from "./conflicts.ts";
import { outcomeOf } from "./bisect.ts";
import { climbCommit } from "../ladder/climb-commit.ts";
import type { Verdict } from "../ladder/climb.ts";
import { allowedOn } from "./baseline.ts";
import { listOf, regressions, type Findings } from "../ladder/ratchet.ts";
import { beyond, type Tally } from "../ladder/tally.ts";
import type { ActiveRun } from "../run/active-run.ts";
import { describeFailure, evidenceOf, explainFailure } from "../machines/failure.ts";
import { clip, shortList } from "../text.ts";
import { byChance } from "./repair.ts";

// What the task that mends a merge is told. Two sides can also disagree where no line conflicts,
// and only the tests show that, so every rung is climbed and not just those up to the first red one.

/** Markers cannot be run, so the ladder is climbed with the run branch's side of each conflict. */
export async function describeConflict(
  run: ActiveRun,
  merge: Merge,
  [base, tip]: [string, string],
): Promise<string> {
  const { git, record } = run;
  const { branch, base: baseName } = record.row;
  const conflict = `These files conflict, and have git's markers in them where it could place any: ${shortList(merge.conflicts, 50)}. The first side of a conflict is ${branch}, and the second is ${baseName}.`;
  const draft = {
    tree: await withOurSide(git, merge),
    parents: [tip, base],
    message: "Try a merge",
  };
  const commit = await writeCommit(git, pawlAuthor, draft);
  const verdict = await climbEveryRung(run, commit);
  if (verdict.kind === "interrupted") return conflict;
  const failing = listFailures(await allowedOn(run, tip, commit), verdict.findings);
  return failing
    ? `${conflict}\n\nThis fails if each conflict is simply given the side of ${branch}:\n\n${failing}`
    : conflict;
}

export async function describeRedMerge(
  run: ActiveRun,
  commit: string,
  { failure }: Extract<Verdict, { kind: "red" }>,
  known: Tally,
): Promise<string> {
  const problem = explainFailure("The two merge cleanly, but the result is red.", failure);
  if (failure.kind !== "rung") return problem;
  const again = await climbEveryRung(run, commit);
  if (again.kind === "interrupted") return problem;
  const { tally, reds } = again.findings;
  const isRedAgain = failure.added
    ? outcomeOf(failure, again) !== "passes"
    : tally[failure.command]?.failures?.length !== 0;
  const others = reds.filter(({ command }) => command !== failure.command);
  const more = listFailures(known, { tally, reds: others });
  return [problem, !isRedAgain && byChance, more && `This fails too:\n\n${more}`]
    .filter(Boolean)
    .join("\n\n");
}

async function climbEveryRung(run: ActiveRun, commit: string): Promise<Verdict> {
  return climbCommit(run, commit, await run.tools.ladder([commit]), { everyRung: true });
}

/** Each red rung, with its failing tests or findings where they can be read. */
function listFailures(known: Tally, findings: Findings): string {
  const lists = regressions(known, findings).map(({ command }) => {
    const red = findings.reds.find((each) => each.command === command);
    if (red === undefined) return "";
    const causes = beyond(known[command]?.failures ?? [], findings.tally[command]?.failures ?? []);
    const { command: runnable, lines } = evidenceOf(red);
    const evidence = causes.length > 0 ? listOf(causes, 20) : clip(lines, 1500);
    return [describeFailure(red), runnable && `$ ${runnable}`, evidence].filter(Boolean).join("\n");
  });
  return lists.join("\n\n");
}
