import { clip, oneLine } from "@pawl/process";
import type { RungFailure } from "../machines/failure.ts";
import { markOf, type Cause, type FileChange } from "../ports/verifier.ts";
import type { RungResults, Standing, Tally } from "../store/stored.ts";
import { beyond } from "./known-failures.ts";
import { mergedParts, worsening } from "./standing.ts";

/** The red rungs that are worse than in `known`, each with only what is new. A new rung has to be green. */
export function regressions(known: Tally, { tally, reds }: RungResults): RungFailure[] {
  return reds.flatMap((red): RungFailure[] => {
    const now = tally[red.command];
    const before = Object.hasOwn(known, red.command) ? known[red.command] : undefined;
    if (now === undefined) return [red];
    const { added, unread, counts } = worsening(before, now);
    if (unread) return [{ ...red, ...unread }];
    const excerpt =
      added.length > 0
        ? `New failures (${added.length}):\n${listOf(added)}`
        : counts &&
          `It counts ${counts.now} failures, where it counted ${counts.before}.\n${red.excerpt}`;
    return excerpt ? [{ ...red, excerpt, rerun: null, added: added.slice(0, 20).map(markOf) }] : [];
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
    // The halves of `a && b` that can be read go on guarding.
    const theirs = standing.failures ?? ((standing.parts?.length ?? 0) > 1 ? [] : null);
    const failures = theirs && [...ours.failures, ...beyond(was ?? [], theirs)];
    return [command, { ...ours, failures, parts: mergedParts(ours, before[command], standing) }];
  });
  return { ...known, ...Object.fromEntries(widened) };
}

/** Whether any of the failures that a regression added is there. */
export function hasAnyOf({ command, added }: RungFailure, tally: Tally): boolean {
  const standing = tally[command];
  if (standing === undefined) return false;
  return added
    ? (standing.failures ?? []).some((cause) => added.includes(markOf(cause)))
    : isUnguarded(standing);
}

export function listOf(causes: readonly Cause[], most = 12): string {
  const lines = causes.slice(0, most).map(({ file, line, rule, message, isTest, steady }) => {
    if (steady !== undefined) return message;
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
    if (file === undefined) return cause;
    const renamed = (text: string): string => text.replaceAll(cause.file ?? "", () => file);
    const { message, steady } = cause;
    return {
      ...cause,
      file,
      message: renamed(message),
      ...(steady && { steady: renamed(steady) }),
    };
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
  return Object.values(tally)
    .filter(isUnguarded)
    .map(({ rung }) => rung);
}

/** Whether it, or a half of it, is red in a way that nothing can be held to. */
function isUnguarded({ failures, parts = [] }: Standing): boolean {
  return failures === null || parts.some(({ unread }) => unread);
}
