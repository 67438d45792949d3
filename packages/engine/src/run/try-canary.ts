import { PawlError } from "@pawl/errors";
import type { Repository } from "@pawl/git";
import {
  climbBroken,
  climbEvery,
  unlessInterrupted,
  type BrokenClimbParts,
} from "../ladder/broken-climb.ts";
import {
  breakable,
  codeOf,
  configuredSubject,
  countTests,
  detectedSubjects,
  type Subject,
} from "../ladder/canary-subjects.ts";
import { problemOf, sightOf } from "../ladder/canary.ts";
import { Ladder } from "../ladder/ladder.ts";
import { Tools } from "../ladder/tools.ts";
import { SlottedRunner } from "../limits/slotted-runner.ts";
import { explainFailure } from "../machines/failure.ts";
import type { Runner, Watch } from "../ports/runner.ts";
import type { RunSettings } from "../ports/settings.ts";
import type { Verifier } from "../ports/verifier.ts";
import { findCopies } from "../sources/copies.ts";
import type { Store } from "../store/store.ts";

export interface CanaryReport {
  /** Every rung can fail, and no tests run another copy of the code. */
  passed: boolean;
  commit: string;
  rungs: {
    name: string;
    run: string;
    /** Whether it failed on broken sources. Null if that could not be tried, or it is red anyway. */
    canFail: boolean | null;
  }[];
  problems: {
    /** A run under a detected ladder refuses to start on `blind`, and flags its tasks on `unchecked`. */
    kind: "blind" | "unchecked";
    message: string;
    cure: string | null;
  }[];
}

interface Parts {
  repository: Repository;
  store: Store;
  settings: RunSettings;
  verifier: Verifier;
  runner: Runner;
  watch: Watch;
}

/** For `pawl verify --canary`: asks every rung, in a worktree and outside any run. `id` names the logs. */
export async function tryCanary(
  parts: Parts,
  commit: string,
  id: string,
): Promise<CanaryReport | "interrupted"> {
  const { repository, store, settings, verifier, watch } = parts;
  const { git } = repository;
  const tools = new Tools(git, verifier, settings, await findCopies(repository, settings.copy));
  const rungs = await tools.ladder([commit]);
  const ladder = new Ladder({
    git,
    tools,
    settings,
    runner: new SlottedRunner(parts.runner, store, repository, settings),
    bookkeeping: { plan: null, log: null, paths: [] },
    run: { row: { id, baseCommit: commit } },
    known: () => ({ baseline: null, failures: [], plan: undefined }),
  });
  const subjects = settings.ladder
    ? [configuredSubject(tools, rungs)]
    : await detectedSubjects(tools, commit);

  const canFail = new Map<string, boolean>();
  const problems: CanaryReport["problems"] = [];
  for (const subject of subjects) {
    const tried = await unlessInterrupted(
      trySubject({ git, tools, ladder, watch, id }, commit, subject),
    );
    if (tried === "interrupted") return tried;
    for (const [run, fails] of tried.canFail) canFail.set(run, fails || !!canFail.get(run));
    problems.push(...tried.problems);
  }
  return {
    passed:
      rungs.every(({ run }) => canFail.get(run)) && problems.every(({ kind }) => kind !== "blind"),
    commit,
    rungs: rungs.map(({ name, run }) => ({ name, run, canFail: canFail.get(run) ?? null })),
    problems,
  };
}

async function trySubject(
  given: Omit<BrokenClimbParts, "mayBeRed">,
  commit: string,
  subject: Subject,
): Promise<{ canFail: Map<string, boolean>; problems: CanaryReport["problems"] }> {
  const sound = await climbEvery(given, commit, commit, subject.rungs);
  if (sound.kind === "red") {
    throw new PawlError(
      "environment",
      explainFailure("The ladder cannot be climbed even with nothing broken.", sound.failure),
      "Make it work on a fresh clone: see `setup` and `copy` in pawl.config.json.",
    );
  }
  const reds = sound.results.reds.map(({ command }) => command);
  const parts = {
    ...given,
    sound: sound.results.tally,
    mayBeRed: (command: string) => reds.includes(command),
  };
  const code = await codeOf(parts, commit, subject);
  const files = breakable(code);

  const canFail = new Map<string, boolean>();
  for (const how of files.length > 0 ? (["garbled", "throws"] as const) : []) {
    if (subject.rungs.every(({ run }) => canFail.get(run))) break;
    const noticed = await climbBroken(parts, { commit, code, files, how }, subject.rungs);
    for (const run of Object.keys(noticed.tests).filter(
      (each) => !noticed.redAnyway.includes(each),
    ))
      canFail.set(run, noticed.failed.includes(run) || !!canFail.get(run));
  }

  const counts = Object.fromEntries(sound.checks.map(({ command, tests }) => [command, tests]));
  const sight = await sightOf(parts, commit, subject, code, countTests(subject, counts));
  if (sight.kind === "sees") return { canFail, problems: [] };
  const cure = sight.kind === "blind" ? sight.cure : null;
  return {
    canFail,
    problems: [{ kind: sight.kind, message: problemOf(subject, sight) ?? "", cure }],
  };
}
