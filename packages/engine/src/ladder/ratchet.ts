import { clip, oneLine } from "@pawl/process";
import type { RungFailure } from "../machines/failure.ts";
import type { RungFacts } from "../ports/runner.ts";
import { identityOf, markOf, type Cause, type FileChange } from "../ports/verifier.ts";
import type { RungResults, Standing, Tally } from "../store/stored.ts";

/** The red rungs that are worse than in `known`, each with only what is new. A new rung has to be green. */
export function regressions(known: Tally, { tally, reds }: RungResults): RungFailure[] {
  return reds.flatMap((red): RungFailure[] => {
    const before = Object.hasOwn(known, red.command) ? known[red.command]?.failures : [];
    const now = tally[red.command]?.failures;
    if (!before) return [];
    if (!now) return [red];
    const added = beyond(before, now);
    if (added.length === 0) return [];
    const excerpt = `New failures (${added.length}):\n${listOf(added)}`;
    return [{ ...red, excerpt, rerun: null, added: added.slice(0, 20).map(markOf) }];
  });
}

/** A red rung that has lost tests may have lost its failures that way. */
export function testsLostByRedRung(known: Tally, tally: Tally): string | null {
  for (const [command, now] of Object.entries(tally)) {
    const { failures, tests = null } = known[command] ?? {};
    if (failures?.length && tests !== null && !now.isNarrowed && (now.tests ?? 0) < tests)
      return `Fewer tests ran in the ${now.rung} rung, which was red: ${now.tests ?? 0}, not ${tests}.`;
  }
  return null;
}

/** What is known once a candidate has landed. A rung that was skipped or narrowed stands as it did. */
export function tightened(known: Tally, tally: Tally): Tally {
  const isWhole = ([command, { isPartial }]: [string, Standing]): boolean =>
    !isPartial || !known[command];
  return { ...known, ...Object.fromEntries(Object.entries(tally).filter(isWhole)) };
}

/** `known`, and besides what the base has come to have between `before` and `after`. */
export function withBasesOwn(known: Tally, before: Tally, after: Tally): Tally {
  const widened = Object.entries(after).map(([command, standing]): [string, Standing] => {
    const ours = known[command] ?? { ...standing, failures: [] };
    const was = before[command]?.failures;
    // Neither side can be counted, so the base has changed nothing that could be adopted.
    if (ours.failures === null || was === null) return [command, ours];
    const failures = standing.failures && [
      ...ours.failures,
      ...beyond(was ?? [], standing.failures),
    ];
    return [command, { ...ours, failures }];
  });
  return { ...known, ...Object.fromEntries(widened) };
}

/** Whether any of the failures that a regression added is there. */
export function hasAnyOf({ command, added }: RungFailure, tally: Tally): boolean {
  const failures = tally[command]?.failures;
  return added
    ? (failures ?? []).some((cause) => added.includes(markOf(cause)))
    : failures === null;
}

export function listOf(causes: readonly Cause[], most = 12): string {
  const lines = causes.slice(0, most).map(({ file, line, rule, message, isTest }) => {
    // A test's message may be a diff.
    const said = isTest ? message.replaceAll("\n", "\n  ") : oneLine(message);
    const place = [file, line].filter((part) => part !== null).join(":");
    return clip(
      `${[place, rule].filter(Boolean).join(" ")}: ${said}`,
      Math.max(200, 1000 / causes.length),
    );
  });
  return [...lines, ...(causes.length > most ? [`… and ${causes.length - most} more`] : [])].join(
    "\n",
  );
}

/** From 126 on, a shell's status means that a program did not start or was killed. */
const firstCrashStatus = 126;

export function standingOf(
  facts: RungFacts,
  isRed: boolean,
  bookkeeping: readonly string[],
  isWhole: boolean,
): Standing {
  const { rung, ending, causes, tests, isNarrowed } = facts;
  const ranToItsEnd = ending.kind === "exited" && ending.code < firstCrashStatus;
  const named = causes.filter(
    ({ rule, file }) => rule !== "format" || !bookkeeping.includes(file ?? ""),
  );
  const failures = isRed ? (ranToItsEnd && named.length > 0 ? named : null) : [];
  return { rung: rung.name, failures, tests, isNarrowed, isPartial: isNarrowed && !isWhole };
}

/** The failures that `known` does not account for. One known failure covers one occurrence. */
export function beyond(known: readonly Cause[], found: readonly Cause[]): Cause[] {
  const left = new Map<string, number>();
  for (const identity of known.map(identityOf)) left.set(identity, (left.get(identity) ?? 0) + 1);
  return found.filter((cause) => {
    const identity = identityOf(cause);
    const count = left.get(identity) ?? 0;
    left.set(identity, count - 1);
    return count <= 0;
  });
}

/** As it would read after the change. A file that only gets another extension is the same file, however much it changes. */
export function afterRenames(tally: Tally, changes: readonly FileChange[]): Tally {
  const stem = (file: string): string => file.replace(/\.[^./]+$/, "");
  const added = new Map(
    changes.flatMap(({ from, to }) => (from === null && to !== null ? [[stem(to), to]] : [])),
  );
  const names = new Map(
    changes.flatMap(({ from, to }) =>
      from === null || from === to ? [] : [[from, to ?? added.get(stem(from)) ?? from]],
    ),
  );
  if (names.size === 0) return tally;
  const moved = (cause: Cause): Cause => {
    const file = names.get(cause.file ?? "");
    return file === undefined
      ? cause
      : { ...cause, file, message: cause.message.replaceAll(cause.file ?? "", () => file) };
  };
  return Object.fromEntries(
    Object.entries(tally).map(([command, standing]) => [
      command,
      { ...standing, failures: standing.failures?.map(moved) ?? null },
    ]),
  );
}

export function countOf(tally: Tally): number {
  return Object.values(tally).reduce((sum, { failures }) => sum + (failures?.length ?? 0), 0);
}

export function unguardedIn(tally: Tally): string[] {
  return Object.values(tally).flatMap(({ rung, failures }) => (failures === null ? rung : []));
}
