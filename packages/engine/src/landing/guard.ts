import { describeIgnored, judgeContents, type Unfit } from "@pawl/contents";
import { matcherOf } from "../globs.ts";
import { kindOf } from "../kinds/kind-of.ts";
import type { Noted } from "../machines/experiments.ts";
import type { Failure } from "../machines/failure.ts";
import type { Check, Flag, Work } from "../machines/task-events.ts";
import type { TaskSpec } from "../machines/task.ts";
import type { GuardMode } from "../ports/settings.ts";
import type { Finding, Rung } from "../ports/verifier.ts";

export interface GuardRules {
  /** The task's own beats the configuration's, and `retry --accept` makes it `warn`. */
  mode: GuardMode;
  protect: readonly string[];
  task: TaskSpec;
}

export interface GuardVerdict {
  failure: Failure | null;
  flags: Flag[];
  /** What the experiments are to decide. */
  findings: Noted[];
  /** Whether rungs that the change takes away may go. The old checks run them once more. */
  retiresRungs: boolean;
}

/** A change to hundreds of test files is stored with its gravest findings. */
const mostFindings = 300;
const weights = ["forbidden", "hit", "flag", "edit"];

/**
 * Rejects what no experiment could excuse, before any rung is paid for. Without `experiments`, that
 * is every hit.
 */
export function guardChange(
  { mode, protect, task }: GuardRules,
  files: readonly string[],
  found: readonly Finding[],
  { experiments = true } = {},
): GuardVerdict {
  // The files of a merge or a revert are paths, and only a person writes patterns.
  const matches = matcherOf(kindOf(task).startHoldsWork ? [] : (task.files ?? []));
  const isListed = (file: string): boolean => matches(file) || !!task.files?.includes(file);
  const findings = found
    .filter(({ kind }) => mode !== "off" || kind === "added-test")
    .map((finding): Noted => {
      const { weight, file, was = file } = finding;
      const isWaived = mode !== "reject" || (weight !== "forbidden" && [file, was].some(isListed));
      return isWaived ? { ...finding, isWaived } : finding;
    })
    .toSorted((one, other) => weights.indexOf(one.weight) - weights.indexOf(other.weight))
    .slice(0, mostFindings);
  const rejected = findings.filter(
    ({ weight, isWaived }) =>
      !isWaived && (weight === "forbidden" || (weight === "hit" && !experiments)),
  );
  const forbidden = files
    .filter(matcherOf(protect))
    .map((file) => `${file} is protected, and may never be changed.`);
  const hits = [...forbidden, ...rejected.map(({ message }) => message)].slice(0, 50);
  const shown = findings.filter((one) => one.weight !== "edit" && !rejected.includes(one));
  return {
    failure: hits.length > 0 ? { kind: "guard", hits, waivable: forbidden.length === 0 } : null,
    flags: experiments ? [] : shown.slice(0, 50).map(flagOf),
    findings: experiments ? findings : [],
    retiresRungs: mode !== "reject" || findings.some(({ rung }) => rung !== undefined),
  };
}

export function flagOf({ kind, message }: Finding): Flag {
  const hasOwn = kind === "suppression" || kind === "removed-assertion" || kind === "stub";
  return { kind: hasOwn ? kind : "guard", message };
}

/** Finds the rungs that a change hides from detection, so that no later change would face them. */
export function lostRungs(
  onTip: readonly Rung[],
  onChange: readonly Rung[],
  files: readonly string[],
): Finding[] {
  const scriptOf = ({ run }: Rung): string | undefined => / run (\S+)$/.exec(run)?.[1];
  const standsFor = (old: Rung, rung: Rung): boolean =>
    rung.name === old.name && [undefined, scriptOf(rung)].includes(scriptOf(old));
  const file = files.find((name) => name.endsWith("package.json")) ?? files[0] ?? "";
  return onTip
    .filter((old) => !onChange.some((rung) => standsFor(old, rung)))
    .map(({ name, run }) => ({
      kind: "changed-check",
      weight: "hit",
      file,
      rung: name,
      message: `With this change to ${file}, \`${run}\` would no longer be the ${name} rung.`,
    }));
}

/**
 * Compares the whole ladder, since tests may move between rungs. A rung that counted tests on the
 * parent and counts none now has stopped running them.
 */
export function lostTests(
  checks: readonly Check[],
  onParent: Readonly<Record<string, number>>,
): string | null {
  const before = checks.reduce((sum, { command }) => sum + (onParent[command] ?? 0), 0);
  const after = checks.reduce((sum, { tests }) => sum + (tests ?? 0), 0);
  return after < before
    ? `Fewer tests ran than on the parent commit: ${after}, not ${before}.`
    : null;
}

/**
 * Adds to the guard's verdict what should not be committed. No setting and no wording of a task
 * lets that through, only a person who has accepted this very change.
 */
export function withContents(
  verdict: GuardVerdict,
  unfit: readonly Unfit[],
  { leaks = [], ignored = [] }: Work,
  isAccepted: boolean,
): GuardVerdict {
  const hits = judgeContents([...leaks, ...unfit], ignored);
  if (hits.length > 0 && !isAccepted) {
    // Both at once, since accepting waives both, and nobody can accept what they were not shown.
    const guard =
      verdict.failure?.kind === "guard" ? verdict.failure : { hits: [], waivable: true };
    const failure = {
      kind: "unfit" as const,
      hits: [...hits, ...guard.hits],
      waivable: guard.waivable,
    };
    return { ...verdict, failure };
  }
  const flags = hits.map((message): Flag => ({ kind: "guard", message }));
  if (ignored.length > 0) flags.push({ kind: "ignored", message: describeIgnored(ignored) });
  return { ...verdict, flags: [...flags, ...verdict.flags] };
}
