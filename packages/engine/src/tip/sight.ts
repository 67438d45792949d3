import { filesAt } from "@pawl/git";
import { digest } from "@pawl/process";
import type { CanaryFact } from "../kinds/kind.ts";
import { unlessInterrupted } from "../ladder/broken-climb.ts";
import {
  breakable,
  codeOf,
  detectedSubjects,
  countTests,
  type Subject,
} from "../ladder/canary-subjects.ts";
import { canaryRequestId, problemOf, sightOf } from "../ladder/canary.ts";
import { hasRedRung } from "../machines/failure.ts";
import { RunStop } from "../machines/stop.ts";
import { findFacts } from "../store/facts.ts";
import type { Sight } from "../store/stored.ts";
import type { TipFacts } from "./facts.ts";
import type { TipParts } from "./parts.ts";

type Parts = Omit<TipParts, "bookkeeping" | "branch" | "inputs">;

/**
 * What the canary says of each toolchain on the tip. A result is stored, so it runs only when something
 * that it depends on has changed. It throws a `RunStop` for a ladder that is not testing this tree.
 */
export async function canaryFacts(
  parts: Parts,
  tip: TipFacts,
): Promise<CanaryFact[] | "interrupted"> {
  const facts: CanaryFact[] = [];
  for (const subject of await detectedSubjects(parts.tools, tip.commit)) {
    const sight = await unlessInterrupted(findSight(parts, tip, subject));
    if (sight === "interrupted") return sight;
    facts.push({ owns: subject.owns, problem: problemOf(subject, sight) });
  }
  return facts;
}

async function findSight(parts: Parts, tip: TipFacts, subject: Subject): Promise<Sight> {
  const { git, store, record, tools, baseline } = parts;
  const { commit } = tip;
  const find = (key: string): Sight | undefined =>
    findFacts(store, { runId: record.id, tree: "canary", key }) as Sight | undefined;
  const keep = (sight: Sight, ...keys: string[]): Sight => {
    record.saveFacts(keys.map((key) => ({ tree: "canary", key, parent: "", facts: sight })));
    return sight;
  };

  const checks = await tools.code.checksDigest(subject.runnable, filesAt(git, commit));
  const checksKey = digest([subject.title, checks, await tools.workspace(commit)]);
  const seeing = find(checksKey);
  if (seeing) return seeing;

  // A canary that has not worked gets another try when there are new tests, or a first source file.
  const mayBeRed = (command: string): boolean => {
    const standing = baseline.tally?.[command];
    return hasRedRung(tip.failures, command) || (!!standing && standing.failures?.length !== 0);
  };
  const code = await codeOf(parts, commit, subject);
  const testsRun = countTests(subject, tip.tests);
  const codeKey = digest([
    checksKey,
    code.tests.map((path) => [path, code.entries.get(path)?.id]),
    [code.sources.length > 0, code.others.length > 0, testsRun === 0],
    subject.testRungs.map(({ run }) => mayBeRed(run)),
  ]);
  const known = find(codeKey);
  if (known) return known;

  if (breakable(code).length > 0 && subject.testRungs.length > 0 && testsRun !== 0)
    record.notice(
      "info",
      `Breaking ${subject.title} in a scratch worktree, to see its tests fail.`,
    );
  const climbing = { ...parts, id: canaryRequestId(record.id), mayBeRed };
  const sight = await sightOf(climbing, commit, subject, code, testsRun);
  if (sight.kind === "sees") return keep(sight, checksKey, subject.title);
  // This one is not stored, since the user may mend the environment and not the project.
  if (sight.kind === "blind" && mustStop(parts, commit, find(subject.title) !== undefined))
    throw new RunStop({
      reason: "blind-ladder",
      message: `The ladder is not testing this tree (${commit.slice(0, 7)}). ${problemOf(subject, sight)}`,
      cure: `${sight.cure} Commit that, and \`pawl verify --canary\` tries it. To go on with the checks as they are, name them with --verify CMD or \`ladder\` in pawl.config.json.`,
    });
  record.warnOnce(`${problemOf(subject, sight)} Tasks are flagged unchecked while that is so.`);
  return keep(sight, codeKey);
}

/** Once agents have been paid, only a person's commit that has blinded the ladder stops the run. */
function mustStop({ record }: Parts, commit: string, hasSeenBefore: boolean): boolean {
  const contexts = record.tasks.map(({ snapshot }) => snapshot.context);
  if (contexts.every(({ attempt }) => attempt === 0)) return true;
  return hasSeenBefore && !contexts.some((context) => context.commit === commit);
}
