import { pawlAuthor, writeCommit, type Merge } from "@pawl/git";
import { clip, shortList } from "@pawl/process";
import { byChance } from "../kinds/repair.ts";
import type { Climb } from "../ladder/ladder.ts";
import { beyond } from "../ladder/known-failures.ts";
import { listOf, regressions } from "../ladder/ratchet.ts";
import { describeFailure, evidenceOf, explainFailure } from "../machines/failure.ts";
import type { RungResults, Tally } from "../store/stored.ts";
import type { Baseline } from "./baseline.ts";
import { trialResultOf } from "./bisect.ts";
import { withOurSide } from "./merge-branches.ts";
import type { TipParts } from "./parts.ts";

// What the task that mends a merge is told. Two sides can also disagree where no line conflicts,
// and only the tests show that, so every rung is climbed and not just those up to the first red one.

type Parts = Pick<TipParts, "git" | "record" | "ladder" | "watch">;

/** Markers cannot be run, so the ladder is climbed with the run branch's side of each conflict. */
export async function describeConflict(
  { git, record, ladder, watch }: Parts,
  baseline: Baseline,
  merge: Merge,
  [base, tip]: [string, string],
): Promise<string> {
  const { branch, base: baseName } = record.row;
  const conflict = `These files conflict, and have git's markers in them where it could place any: ${shortList(merge.conflicts, 50)}. The first side of a conflict is ${branch}, and the second is ${baseName}.`;
  const draft = { tree: await withOurSide(git, merge), parents: [tip, base] };
  const commit = await writeCommit(git, pawlAuthor, { ...draft, message: "Try a merge" });
  const climbed = await ladder.climb(commit, watch, { everyRung: true });
  if (climbed.kind === "interrupted") return conflict;
  const failing = listFailures(await baseline.allowedOn(tip, commit), climbed.results);
  return failing
    ? `${conflict}\n\nThis fails if each conflict is simply given the side of ${branch}:\n\n${failing}`
    : conflict;
}

export async function describeRedMerge(
  { ladder, watch }: Parts,
  commit: string,
  { failure }: Extract<Climb, { kind: "red" }>,
  known: Tally,
): Promise<string> {
  const problem = explainFailure("The two merge cleanly, but the result is red.", failure);
  if (failure.kind !== "rung") return problem;
  const again = await ladder.climb(commit, watch, { everyRung: true });
  if (again.kind === "interrupted") return problem;
  const { tally, reds } = again.results;
  const isRedAgain = failure.added
    ? trialResultOf(failure, again) !== "passes"
    : tally[failure.command]?.failures?.length !== 0;
  const others = reds.filter(({ command }) => command !== failure.command);
  const more = listFailures(known, { tally, reds: others });
  return [problem, !isRedAgain && byChance, more && `This fails too:\n\n${more}`]
    .filter(Boolean)
    .join("\n\n");
}

/** Each red rung, with its failing tests or lint findings where they can be read. */
function listFailures(known: Tally, results: RungResults): string {
  const lists = regressions(known, results).map(({ command }) => {
    const red = results.reds.find((each) => each.command === command);
    if (red === undefined) return "";
    const causes = beyond(known[command]?.failures ?? [], results.tally[command]?.failures ?? []);
    const { command: runnable, lines } = evidenceOf(red);
    const isParsed = causes.some(({ steady }) => steady === undefined);
    const evidence = isParsed ? listOf(causes, 20) : clip(lines, 1500);
    return [describeFailure(red), runnable && `$ ${runnable}`, evidence].filter(Boolean).join("\n");
  });
  return lists.join("\n\n");
}
