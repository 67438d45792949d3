import { matcherOf } from "@pawl/engine";
import type { SetupStep } from "@pawl/engine/ports";
import { shortList } from "@pawl/process";
import { holderAmong } from "../paths.ts";
import { inputsOf } from "./planted.ts";
import { blankRecord, generatedBy, outputsOf, type StepRecord } from "./record.ts";

/** What has happened in a worktree since setup last ran there. */
export interface SinceLastSetup {
  /** Tracked files. */
  changed: string[];
  /** Pawl's own files, which change with every task. Only a step's `when` makes them an input. */
  bookkeeping?: readonly string[];
  /** Paths in the outputs that were written to or removed. */
  touched: string[];
  /** A failed attempt's writes were taken out of the caches. */
  cachesPurged: boolean;
}

export interface PlannedStep {
  step: SetupStep;
  /** The step's record, without the outputs that must be removed before it runs. */
  kept: StepRecord;
  /** Null if it need not run. */
  run: StepRun | null;
}

export interface StepRun {
  command: string;
  /** Why it runs again. A worktree's first setup needs no reason. */
  reason?: string;
  /** Paths inside outputs that stay, which are removed first. */
  remove: string[];
  /** It runs beside what its last run left, which may make it fail or do too little. */
  isPartial: boolean;
}

/** If more installed files than this were changed, an install did it and not a generator. */
const mostRewritten = 200;

export function planFromNothing(steps: readonly SetupStep[], reason?: string): PlannedStep[] {
  return steps.map((step) => ({
    step,
    kept: blankRecord(step),
    run: { command: step.run, reason, remove: [], isPartial: false },
  }));
}

/** Decides which steps run again, and how much of each. */
export function planSetup(
  steps: readonly SetupStep[],
  records: readonly StepRecord[],
  since: SinceLastSetup,
): PlannedStep[] {
  const pairs = steps.flatMap((step, index) => {
    const record = records[index];
    return record?.key === blankRecord(step).key ? [{ step, record }] : [];
  });
  if (pairs.length !== steps.length || records.length !== steps.length)
    return planFromNothing(steps, "the steps of setup changed");

  const outputOf = holderAmong(outputsOf(records));
  const taken = since.changed.filter(outputOf);
  if (taken.length > 0) return planFromNothing(steps, `${named(taken)} is now tracked`);

  const additionOf = holderAmong(records.flatMap(({ added }) => added));
  const remade = new Set<string>();
  return pairs.map(({ step, record }) => {
    const own = new Set([...record.outputs, ...record.added]);
    const touched = since.touched.filter((file) =>
      own.has(additionOf(file) ?? outputOf(file) ?? ""),
    );
    const planned = planStep(step, record, { ...since, touched }, remade);
    const isRefreshed = planned.run?.command !== step.run;
    if (planned.run)
      for (const entry of isRefreshed ? generatedBy(record) : record.outputs) remade.add(entry);
    return planned;
  });
}

function planStep(
  step: SetupStep,
  record: StepRecord,
  { changed, bookkeeping = [], touched, cachesPurged }: SinceLastSetup,
  remade: ReadonlySet<string>,
): PlannedStep {
  // A compound command has run the install scripts only if it really installed packages.
  const hasInstalled = step.isInstall || record.installed.includes("node_modules/");
  const scripts = hasInstalled && record.amended.length === 0 ? step.scripts : undefined;
  const [isInstalled, isAdded] = [holderAmong(record.installed), holderAmong(record.added)];
  const broken = touched.filter((file) => isInstalled(file) && !isAdded(file));
  const sources = changed.filter((file) => !bookkeeping.includes(file));
  const planted = step.inferred ? (record.planted ?? []) : [];
  const stale = planted.filter((folder) => sources.some(matcherOf(inputsOf(folder))));

  const whole = (reason: string | undefined): PlannedStep => {
    // A package manager mends its own folder much faster than it fills an empty one, but may then
    // leave out the scripts that generate.
    const mayMend =
      broken.length + stale.length === 0 && !record.generates && scripts === undefined;
    const installed = record.installed.filter((entry) => mayMend && isPackages(entry));
    return {
      step,
      kept: { ...record, outputs: installed, installed, added: [] },
      run: { command: step.run, reason, remove: record.added, isPartial: false },
    };
  };
  const partly = (reason: string): PlannedStep => {
    if (!step.inferred || (stale.length > 0 && scripts === undefined)) return whole(reason);
    const leavesTraces = record.installed.length + record.amended.length > 0 || record.fillsCaches;
    return {
      step,
      kept: { ...record, outputs: record.installed, added: [] },
      run: {
        command: scripts ?? step.run,
        reason,
        // If the project's scripts do not make a stale folder again, a whole install follows.
        remove: [...new Set([...record.added, ...broken, ...stale])],
        isPartial: leavesTraces || scripts !== undefined,
      },
    };
  };

  if (!record.isDone) return whole("it did not finish last time");
  if (step.when === "always") return whole('its `when` is "always"');
  const inputs = changed.length > 0 ? changed.filter(matcherOf(step.when)) : [];
  if (inputs.length > 0) return whole(`${named(inputs)} changed`);
  const lost = record.amended.filter((entry) => remade.has(entry));
  if (lost.length > 0) return whole(`it writes into ${named(lost)}, which was made again`);

  if (touched.length > 0) {
    // The scripts may be what wrote those files in the first place.
    const mayRewrite = scripts !== undefined && broken.length <= mostRewritten;
    const reason = `something wrote to its output ${named(touched)}`;
    return broken.length === 0 || mayRewrite ? partly(reason) : whole(reason);
  }
  if (cachesPurged && record.fillsCaches)
    return partly("it fills caches that a failed attempt could write to");
  if (step.inferred && sources.length > 0) {
    // Whether the scripts generate into the install's own folder cannot be seen, so they always run.
    if (scripts !== undefined)
      return partly(`${named(sources)} changed, which the project's install scripts may read`);
    const made = [...generatedBy(record), ...record.added, ...record.amended, ...stale];
    if (record.generates || stale.length > 0)
      return partly(`${named(sources)} changed, and it generates ${named(made) || "files"}`);
  }
  return { step, kept: record, run: null };
}

function named(paths: readonly string[]): string {
  return shortList(paths, 3);
}

function isPackages(entry: string): boolean {
  return /(^|\/)node_modules\/$/.test(entry);
}
