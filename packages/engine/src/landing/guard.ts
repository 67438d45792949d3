import { describeIgnored, judgeContents, type Unfit } from "@pawl/contents";
import { matcherOf } from "../globs.ts";
import { kindOf } from "../kinds/kind-of.ts";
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
  /** Whether rungs that the change takes away may go. */
  retiresRungs: boolean;
  /** What to do if the ladder then counts fewer tests. */
  fewerTests: GuardMode;
}

const testFile = /(^|[/._-])(tests?|specs?)([/._-]|$)/i;

/** Decides which of the verifier's findings about a change are the task's business. */
export function judgeChange(
  rules: GuardRules,
  files: readonly string[],
  findings: readonly Finding[],
): GuardVerdict {
  const { mode, protect, task } = rules;
  const named = namedBy(task);
  const seen = mode === "off" ? [] : findings;
  const rejected = seen.filter(
    ({ weight, file }) => weight === "hit" && mode === "reject" && !named(file),
  );
  const allowed = seen.filter((finding) => !rejected.includes(finding));
  const forbidden = files
    .filter(matcherOf(protect))
    .map((file) => `${file} is protected, and may never be changed.`);
  const hits = [...forbidden, ...rejected.map(({ message }) => message)].slice(0, 50);

  const allowedHits = allowed.filter(({ weight }) => weight === "hit");
  const mayDropTests =
    allowedHits.length > 0 || files.some((file) => testFile.test(file) && named(file));
  return {
    failure: hits.length > 0 ? { kind: "guard", hits, waivable: forbidden.length === 0 } : null,
    flags: allowed.slice(0, 50).map(({ kind, message }) => ({
      kind: kind === "suppression" || kind === "removed-assertion" ? kind : "guard",
      message,
    })),
    retiresRungs: mode !== "reject" || allowedHits.some(({ kind }) => kind === "changed-check"),
    fewerTests: mode === "reject" && mayDropTests ? "warn" : mode,
  };
}

/** Finds the rungs that a change hides from detection. That change still has to pass them, but no later one would. */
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

/** Whether the task lists a file, or has its path or its name as a word of its text. */
function namedBy(task: TaskSpec): (file: string) => boolean {
  if (!kindOf(task).textAllowsEdits) return (file) => task.files?.includes(file) ?? false;
  const text = [task.title, task.description, ...task.acceptanceCriteria, task.details].join("\n");
  const words = new Set(
    text.split(/[\s"'`,;:()<>]+/).map((word) => word.replace(/^(\.\/|\*+)|[.*!?]+$/g, "")),
  );
  const listed = matcherOf(task.files ?? []);
  return (file) =>
    listed(file) ||
    words.has(file) ||
    words.has(file.slice(file.lastIndexOf("/") + 1)) ||
    (/[\s()]/.test(file) && text.includes(file));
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
