import { digest } from "@pawl/process";
import type { RungFacts } from "../ports/runner.ts";
import type { Cause, RedPart } from "../ports/verifier.ts";
import type { PartStanding, Standing } from "../store/stored.ts";
import { beyond } from "./known-failures.ts";

/** From 126 on, a shell's status means that a program did not start or was killed. */
const firstCrashStatus = 126;

/** How one rung stands, for the ratchet. */
export function standingOf(
  facts: RungFacts,
  isRed: boolean,
  bookkeeping: readonly string[],
  isWhole: boolean,
): Standing {
  const { rung, ending, excerpt, causes, tests, isNarrowed } = facts;
  const about = { rung: rung.name, tests, isNarrowed, isPartial: isNarrowed && !isWhole };
  if (!isRed) return { ...about, failures: [] };

  const whole: RedPart = { ending, excerpt, failures: causes, otherLines: [], counted: null };
  const given = facts.parts ?? [{ command: rung.run, red: whole }];
  const failures: Cause[] = [];
  const parts = given.map(({ command, red }): PartStanding => {
    if (red === null) return { command };
    // Status 0 is red only if the tests were cut short.
    const ranToItsEnd =
      red.ending.kind === "exited" && red.ending.code > 0 && red.ending.code < firstCrashStatus;
    const named = red.failures.filter(
      ({ rule, file }) => rule !== "format" || !bookkeeping.includes(file ?? ""),
    );
    if (!ranToItsEnd || named.length === 0)
      return { command, unread: { ending: red.ending, excerpt: red.excerpt } };
    for (const cause of named)
      failures.push(given.length > 1 ? { ...cause, part: command } : cause);
    return { command, otherLines: red.otherLines, counted: red.counted ?? undefined };
  });
  const isRead = parts.some(({ otherLines }) => otherLines !== undefined);
  return { ...about, failures: isRead ? failures : null, parts };
}

export interface Worsening {
  added: Cause[];
  /** A part that could be read, or was green, and is now red without saying why. */
  unread?: Partial<NonNullable<PartStanding["unread"]>>;
  /** A part says that it has more failures, though none of its lines is new. */
  counts?: { before: number; now: number };
}

/** What a red rung has that it did not have `before`. A rung that is new was as good as green. */
export function worsening(before: Standing | undefined, now: Standing): Worsening {
  const known = before === undefined ? [] : before.failures;
  const [was, parts] = [before?.parts ?? [], now.parts ?? []];
  if (parts.length > 1 && was.map(commandOf).join() === parts.map(commandOf).join()) {
    const each = parts.map((part, n) =>
      compare(halfOf(known, part, was[n]), halfOf(now.failures, part, part)),
    );
    return {
      added: each.flatMap(({ added }) => added),
      unread: each.find(({ unread }) => unread)?.unread,
      counts: each.find(({ counts }) => counts)?.counts,
    };
  }
  if (known === null) return { added: [] };

  // Pawl 0.1.0 never ran what comes after a red half, and named a test without its suites.
  const isOld = known.length > 0 && before?.parts === undefined && now.parts !== undefined;
  const isRed = (part: PartStanding): boolean => Boolean(part.unread ?? part.otherLines);
  const seen = isOld ? parts.slice(0, parts.findIndex(isRed) + 1) : parts;
  const found = now.failures?.filter(
    ({ part }) => !part || seen.some((one) => one.command === part),
  );
  return compare({ failures: known, parts: was }, { failures: found ?? null, parts: seen }, isOld);
}

interface Side {
  failures: Cause[] | null;
  parts: PartStanding[];
}

function halfOf(
  failures: Cause[] | null,
  { command }: PartStanding,
  standing?: PartStanding,
): Side {
  const own = (failures ?? []).filter(({ part }) => part === command);
  return { failures: standing?.unread ? null : own, parts: standing ? [standing] : [] };
}

function compare(before: Side, now: Side, hasLeafNames = false): Worsening {
  if (before.failures === null) return { added: [] };
  const unreadIn = ({ parts }: Side): PartStanding[] => parts.filter(({ unread }) => unread);
  const lost = unreadIn(now).length > unreadIn(before).length ? unreadIn(now).at(-1) : undefined;
  if (lost || now.failures === null) return { added: [], unread: lost ? unreadOf(lost) : {} };

  const others = new Set(before.parts.flatMap(({ otherLines = [] }) => otherLines));
  const found = now.failures.filter(({ steady }) => !steady || !others.has(digest(steady)));
  const counts = { before: countedIn(before.parts), now: countedIn(now.parts) };
  // Output that had lines of failure and no count gives nothing to compare a count with.
  const isComparable = counts.before > 0;
  return {
    added: beyond(before.failures, found, hasLeafNames),
    ...(isComparable && counts.now > counts.before && { counts }),
  };
}

/** A later half that fails in silence would leave a note that has only the words of an earlier one. */
function unreadOf({ command, unread }: PartStanding): Worsening["unread"] {
  return { ...unread, excerpt: unread?.excerpt || `\`${command}\` failed and printed nothing.` };
}

/** The parts of `ours`, and besides what the base's have come to have between `before` and `after`. */
export function mergedParts(
  ours: Standing,
  before: Standing | undefined,
  after: Standing,
): Standing["parts"] {
  const find = (standing: Standing | undefined, command: string): PartStanding | undefined =>
    standing?.parts?.find((part) => part.command === command);
  return (
    after.parts?.map(({ command, unread, otherLines = [], counted = 0 }) => {
      const [own, was] = [find(ours, command), find(before, command)];
      const gained = Math.max(0, counted - (was?.counted ?? 0));
      return {
        command,
        unread: own?.unread ?? (was?.unread ? undefined : unread),
        otherLines: [...(own?.otherLines ?? []), ...otherLines],
        counted: (own?.counted ?? 0) + gained,
      };
    }) ?? ours.parts
  );
}

function commandOf({ command }: PartStanding): string {
  return command;
}

function countedIn(parts: PartStanding[]): number {
  return parts.reduce((sum, { counted = 0 }) => sum + counted, 0);
}
