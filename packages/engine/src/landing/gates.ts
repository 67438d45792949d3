import { shortList } from "@pawl/process";
import { kindOf } from "../kinds/kind-of.ts";
import type { Gate } from "../kinds/kind.ts";
import { regressions, testsLostByRedRung } from "../ladder/ratchet.ts";
import type { Flag } from "../machines/task-events.ts";
import { hasLandedWith } from "../machines/task.ts";
import { losesTests, verdictOn, weigh } from "./weigh.ts";

// Each gate judges one thing about a checked candidate. They are pure: `verdict.ts` gathers their facts.

const ladderIsGreen: Gate = ({ task }) => task.snapshot.context.red ?? [];

const addsNoFailure: Gate = ({ task, candidate, results }, { allowed }) => {
  if (results === null) return [];
  const [worse] = regressions(allowed, results);
  // A merge or a revert brings its own tests, however few. A person who accepts a change has seen the loss.
  // Tests that the guard has seen go are the old checks' business.
  const mayLoseTests =
    candidate.parents.length > 1 ||
    kindOf(task.spec).undoes ||
    task.snapshot.context.accepted ||
    candidate.findings?.some((finding) => losesTests(finding) || finding.followsCode);
  const lost = mayLoseTests ? null : testsLostByRedRung(allowed, results.tally);
  return worse ?? (lost === null ? [] : { kind: "guard", hits: [lost], waivable: true });
};

const contentsFlags: Gate = ({ candidate }) => candidate.flags;

const hidesNothing: Gate = (checked, { tests }) => verdictOn(weigh(checked, tests), checked.ruling);

const narrowedRungs: Gate = ({ checks, alwaysNarrowed }) =>
  checks
    .filter(({ command }) => alwaysNarrowed.includes(command))
    .map(({ rung }) => ({
      kind: "narrowed",
      message: `The ${rung} rung picks for itself what to run, and Pawl cannot make it run everything. Unless another rung does, such as one with "every": "end", the tip is never checked whole.`,
    }));

/** What makes a green ladder say less than it seems to. */
const weakEvidence: Gate = ({ task, work, candidate, checks }) => {
  const flags = checks
    .filter(({ flaky }) => flaky)
    .map(({ rung }): Flag => ({
      kind: "flaky",
      message: `The ${rung} rung passed only when it was run again.`,
    }));
  if (candidate.rungs.every(({ measures }) => measures) && candidate.skipped.length === 0)
    flags.push({ kind: "unverified", message: "No rung checked this task." });
  if (work.change === null)
    flags.push({ kind: "no-change", message: `It changed nothing: ${work.tag?.text ?? ""}` });
  else if (task.snapshot.context.failedBefore === false) {
    flags.push({
      kind: "already-passed",
      message: "Its own check passed before the change, so it proves nothing.",
    });
  }
  return flags;
};

/** While one toolchain's tests work, another's lack of them concerns only a change to that one's code. */
const uncheckedCode: Gate = ({ work, uncovered }, { canary }) => {
  if (!canary) return [];
  const files = work.change?.files ?? [];
  const anyWorks = canary.some(({ problem }) => problem === null);
  const messages = canary.flatMap(({ owns, problem }) =>
    problem !== null && (!anyWorks || files.some(owns)) ? problem : [],
  );
  if (uncovered.length > 0) messages.push(`No rung covers ${shortList(uncovered, 5)}.`);
  return messages.length > 0 ? [{ kind: "unchecked", message: messages.join(" ") }] : [];
};

/** The same rung will be red on the branch in the user's own CI. Only its first landing says so. */
const setAsideRungs: Gate = ({ checks }, { tasks, bookkeeping }) =>
  checks
    .filter(
      ({ setAside, command }) =>
        setAside && !hasLandedWith(tasks, (old) => old.setAside && old.command === command),
    )
    .map(({ rung }) => ({
      kind: "set-aside",
      message: `The ${rung} rung ran with Pawl's own files (${bookkeeping.join(", ")}) set aside, because it objects to them. Have its tool ignore them, or it will be red on the branch.`,
    }));

const gates: readonly Gate[] = [
  ladderIsGreen,
  addsNoFailure,
  hidesNothing,
  contentsFlags,
  narrowedRungs,
  weakEvidence,
  uncheckedCode,
  setAsideRungs,
];

/** The first failure of any gate, or else the flags of all. The gates of the task's kind come last. */
export const allGates: Gate = (checked, parent) => {
  const flags: Flag[] = [];
  for (const gate of [...gates, ...kindOf(checked.task.spec).gates]) {
    const verdict = gate(checked, parent);
    if (!Array.isArray(verdict)) return verdict;
    flags.push(...verdict);
  }
  return flags;
};
