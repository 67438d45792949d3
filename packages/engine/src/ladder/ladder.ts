import { treeOf, type Git } from "@pawl/git";
import { digest } from "@pawl/process";
import { kindOf } from "../kinds/kind-of.ts";
import { hasRedRung, type Failure } from "../machines/failure.ts";
import type { Check } from "../machines/task-events.ts";
import type { Task } from "../machines/task.ts";
import { attemptRequestId, baseRequestId, variablesOf } from "../ports/request-ids.ts";
import type {
  CheckRequest,
  Objections,
  RungFacts,
  Runner,
  SetAside,
  Watch,
} from "../ports/runner.ts";
import type { RunSettings } from "../ports/settings.ts";
import { isCustomRung, markOf, type Rung } from "../ports/verifier.ts";
import { planFilesOf } from "../sources/plan-files.ts";
import { namesOf, type Bookkeeping } from "../sources/bookkeeping.ts";
import { RunRecord } from "../store/record.ts";
import type { RunRow } from "../store/runs.ts";
import type { RungResults, Tally } from "../store/stored.ts";
import { judge, judgeSetup } from "./judge.ts";
import { standingOf } from "./standing.ts";
import type { Tools } from "./tools.ts";

/** With `everyRung`, a red rung of the project's is among the results, and does not make the climb red. */
export type Climb =
  | { kind: "green"; checks: Check[]; results: RungResults }
  | { kind: "red"; checks: Check[]; results: RungResults; failure: Failure }
  | { kind: "interrupted" };

/** How the run stands, as far as that tells a rung's objection to the bookkeeping from a failure. */
export interface Known {
  baseline: Tally | null;
  /** What is red on the tip. */
  failures: readonly Failure[];
  /** The plan without Pawl's marks. */
  plan: Buffer | undefined;
}

interface Parts {
  git: Git;
  runner: Runner;
  tools: Tools;
  settings: Pick<RunSettings, "verify" | "ratchet">;
  bookkeeping: Bookkeeping;
  /** Without a record, as for `pawl merge`, nothing is looked up or stored. */
  run: RunRecord | { row: Pick<RunRow, "id" | "baseCommit"> };
  known: () => Known;
}

interface Options extends Partial<CheckRequest> {
  /** No stored pass may answer in place of a run. */
  afresh?: boolean;
  /** Red is the answer that is hoped for, so it needs no explanation. */
  expectsRed?: boolean;
  /** The commands of the rungs that the parent does not have, or fails. */
  unproven?: string[];
  baseline?: Tally | null;
}

/** Raise it when output is read anew, since a stored pass holds the count of tests as it was read then. */
const readingVersion = 2;

/** Has the runner climb rungs on a commit, and reads their facts. */
export class Ladder {
  readonly #parts: Parts;
  readonly #record: RunRecord | undefined;
  /** The rungs that object to the bookkeeping, by command. Finding that out takes several runs. */
  readonly #objections = new Map<string, SetAside>();
  readonly #shownCommands: Set<string>;
  readonly #longestMs = new Map<string, number>();

  /** `shownCommands` are the plan's commands that the user has been shown already. */
  constructor(parts: Parts, shownCommands: readonly string[] = []) {
    this.#parts = parts;
    this.#record = parts.run instanceof RunRecord ? parts.run : undefined;
    this.#shownCommands = new Set(shownCommands);
  }

  /** A plan may be somebody else's text, so no command of it runs unannounced. */
  announce(taskId: string, commands: readonly string[]): void {
    for (const command of commands.filter((each) => !this.#shownCommands.has(each))) {
      this.#shownCommands.add(command);
      this.#record?.notice("info", `${taskId} brings a command from the plan: ${command}`);
    }
  }

  get objectsToBookkeeping(): boolean {
    return this.#objections.size > 0;
  }

  /** The longest that a command has been seen to take on sound code. */
  longestMs(command: string): number | undefined {
    return this.#longestMs.get(command);
  }

  /** By default it climbs the commit's own ladder, for no task, and its rungs are told of no change. */
  async climb(commit: string, watch: Watch, options: Options = {}): Promise<Climb> {
    const { tools, settings, bookkeeping, run } = this.#parts;
    const { afresh, expectsRed: _red, unproven: _unproven, baseline: _known, ...given } = options;
    const request = {
      id: baseRequestId(run.row.id),
      commit,
      parent: commit,
      everyRung: settings.ratchet,
      variables: variablesOf(run.row.id),
      bookkeeping: bookkeeping.paths,
      ...given,
      rungs: given.rungs ?? (await tools.ladder([commit])),
      workspace: given.workspace ?? (await tools.workspace(commit)),
    };
    const cache = afresh || request.fromNothing ? undefined : this.#record;
    return this.#climb(request, watch, cache, options);
  }

  /** Climbs with a task's variables, and into the logs of its attempt. */
  async climbFor(
    task: Task,
    commit: string,
    watch: Watch,
    options: Options & Pick<CheckRequest, "parent" | "rungs">,
  ): Promise<Climb> {
    const { tools, settings, run, known } = this.#parts;
    const { attempt } = task.snapshot.context;
    if (settings.verify) this.announce(task.id, task.spec.verify);
    const onParent = await tools.ladder([options.parent]);
    const isUnproven = (command: string): boolean =>
      !onParent.some((rung) => rung.run === command) || hasRedRung(known().failures, command);
    return this.climb(commit, watch, {
      ...options,
      ...(kindOf(task.spec).worktree !== "reused" && { fromNothing: true }),
      id: attemptRequestId(run.row.id, task.id, attempt),
      variables: variablesOf(run.row.id, task.id, attempt),
      unproven: options.rungs.map((rung) => rung.run).filter(isUnproven),
      // On a commit of the branch the question is how things stand now, so stored facts will not do.
      afresh: options.afresh || commit === options.parent,
    });
  }

  /** Runs only the rungs that `cache` has not seen pass on this tree. */
  async #climb(
    request: CheckRequest,
    watch: Watch,
    cache: RunRecord | undefined,
    options: Options,
  ): Promise<Climb> {
    const { git, runner, bookkeeping } = this.#parts;
    const { commit, parent, workspace } = request;
    const tree = await treeOf(git, commit);
    // Nothing tells whether a function is still the same one, so its green lasts for one invocation.
    const keyOf = ({ run: command, smoke }: Rung): string =>
      digest([
        command,
        isCustomRung(command) ? cache?.row.epoch : smoke,
        workspace,
        readingVersion,
      ]);
    // A tip is checked against itself, and then it does not matter what it once changed from.
    const from = parent === commit ? undefined : parent;

    const checks: Check[] = [];
    const results: RungResults = { tally: {}, reds: [] };
    let fresh: RungFacts[] = [];
    for (const [index, rung] of request.rungs.entries()) {
      const where = { tree, key: keyOf(rung) };
      const found = cache?.findFacts({ ...where, parent: from });
      // A green that a rung gave for one change will not do for the whole commit.
      const known = found?.isNarrowed ? cache?.findFacts({ ...where, parent }) : found;
      if (!known && fresh.length === 0) {
        const rungs = request.rungs.slice(index);
        const objections = this.#objectionsFor(rungs, options);
        const result = await runner.check({ ...request, rungs, objections }, watch);
        if (result.kind === "interrupted") return result;
        if (result.kind === "setup-failed")
          return { kind: "red", checks, results, failure: judgeSetup(result) };
        fresh = result.facts;
        if (fresh.some(({ reused }) => reused)) this.#record?.sendToRun({ type: "run.reused" });
        const green = fresh.filter((facts) => judge(facts) === null);
        cache?.saveFacts(green.map((facts) => ({ tree, key: keyOf(facts.rung), parent, facts })));
      }

      const facts = fresh.shift() ?? known;
      if (facts === undefined)
        throw new Error(`The runner gave no facts for the ${rung.name} rung`);
      this.#learnObjection(facts);
      if (!request.isCanary)
        this.#longestMs.set(rung.run, Math.max(facts.durationMs, this.longestMs(rung.run) ?? 0));
      const failure = judge(facts);
      const narrowed = facts.isNarrowed && parent !== commit && !rung.own;
      checks.push({ ...checkOf(rung, facts, !failure), ...(narrowed && { narrowed }) });
      if (failure && watch.signal.aborted) return { kind: "interrupted" };
      const isTallied = request.everyRung && !rung.own;
      if (isTallied)
        results.tally[rung.run] = standingOf(
          facts,
          !!failure,
          bookkeeping.paths,
          parent === commit,
        );
      if (!failure) continue;
      if (!isTallied || failure.kind !== "rung" || failure.missing || facts.edited.length > 0)
        return { kind: "red", checks, results, failure };
      results.reds.push(failure);
    }
    return { kind: "green", checks, results };
  }

  /** A rung may object to the plan or the progress log, which no agent can mend. The runner finds that out. */
  #objectionsFor(rungs: readonly Rung[], options: Options): Objections {
    const { bookkeeping, run, known } = this.#parts;
    const { baseline = known().baseline, unproven = [], expectsRed } = options;
    const expected = rungs.map(({ run: command }): [string, string[] | null] => {
      const failures = baseline?.[command]?.failures;
      if (expectsRed || failures === null) return [command, null];
      return [
        command,
        (failures ?? []).filter(({ isTest, steady }) => isTest || steady).map(markOf),
      ];
    });
    const [file, { plan }] = [bookkeeping.plan, known()];
    const base64 = (bytes: Uint8Array): string => Buffer.from(bytes).toString("base64");
    const files = plan && file ? planFilesOf(file, plan) : [];
    return {
      base: run.row.baseCommit,
      known: Object.fromEntries(this.#objections),
      unproven,
      expected: Object.fromEntries(expected),
      unmarked: files.map(([name, bytes]) => ({ file: name, base64: base64(bytes) })),
    };
  }

  #learnObjection({ rung, setAside }: RungFacts): void {
    const before = this.#objections.get(rung.run);
    if (setAside === undefined || before === "removed") return;
    this.#objections.set(rung.run, setAside);
    if (before !== undefined) return;
    this.#record?.notice(
      "info",
      `The ${rung.name} rung objects to Pawl's own files (${namesOf(this.#parts.bookkeeping).join(", ")}), so it runs with them set aside.`,
    );
  }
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
