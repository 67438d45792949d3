import { clip, oneLine } from "@pawl/process";
import type { RungFailure } from "../machines/failure.ts";
import { markOf } from "../ports/failure-identity.ts";
import type { Cause } from "../ports/verifier.ts";
import type { RungResults, Standing, Tally } from "../store/stored.ts";
import { beyond } from "./tally.ts";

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
