import { identityOf } from "../ports/failure-identity.ts";
import type { RungFacts } from "../ports/runner.ts";
import type { Cause, FileChange } from "../ports/verifier.ts";
import type { Standing, Tally } from "../store/stored.ts";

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
