import { oneLine, shortList } from "@pawl/process";
import { titleOf } from "../kinds/kind-of.ts";
import type { Undo } from "../machines/run-events.ts";
import type { Task } from "../machines/task.ts";
import type { Rung } from "../ports/verifier.ts";

export function landedEntry(
  task: Task,
  rungs: readonly Rung[] | null,
  now: number,
  skipped: readonly string[] = [],
): string {
  const { work, attempt, failures } = task.snapshot.context;
  return entry(`${oneLine(task.id, 100)}: ${oneLine(titleOf(task), 200)}`, [
    ["Landed", `${timeOf(now)}, on attempt ${attempt}`],
    ["Made by", work?.by && `a ${work.by}`],
    ["Files changed", shortList(work?.change?.files ?? [], 20) || "none"],
    [
      "Checks passed",
      rungs &&
        (rungs.map((rung) => rung.name).join(", ") ||
          (skipped.length > 0 ? "none" : "none (unverified)")),
    ],
    ["Checks not needed", skipped.join(", ")],
    ...failures.slice(-5).map((failure): Field => ["Earlier failure", failure]),
    ["Summary", work?.summary],
    ["Evidence", work?.tag?.kind === "no-change" ? work.tag.text : null],
    ["Learned", work?.learned],
  ]);
}

export function undoneEntry(task: Task, { why, skip }: Undo, now: number): string {
  return entry(`${oneLine(task.id, 100)}: taken back${skip ? ", and skipped" : ""}`, [
    ["Task", titleOf(task)],
    ["Reverted", timeOf(now)],
    ["Reason", why],
  ]);
}

/** Its first line is the same each time, which is how a blocker is recorded only once. */
export function blockedEntry(task: Task, now: number): string {
  const { blocked, attempt } = task.snapshot.context;
  return entry(`${oneLine(task.id, 100)}: blocked after attempt ${attempt}`, [
    ["Task", task.spec.title],
    ["Recorded", timeOf(now)],
    [blocked?.kind === "decision" ? "Question" : "Reason", blocked?.message],
  ]);
}

const ignoreStart = "<!-- prettier-ignore-start -->";
const ignoreEnd = "<!-- prettier-ignore-end -->";

/** Keeps every byte that the log has, and follows its line ends. */
export function appendEntries(log: Buffer, path: string, entries: readonly string[]): Buffer {
  const old = log.toString();
  // An agent's prose is not formatted Markdown, and must not turn the format check red.
  const blocks = /\.(md|markdown)$/i.test(path)
    ? entries.map((text) => `${ignoreStart}\n${text}\n${ignoreEnd}`)
    : entries;
  const gap = old === "" || /\n\r?\n$/.test(old) ? "" : old.endsWith("\n") ? "\n" : "\n\n";
  const added = `${gap}${blocks.join("\n\n")}\n`;
  return Buffer.concat([
    log,
    Buffer.from(old.includes("\r\n") ? added.replaceAll("\n", "\r\n") : added),
  ]);
}

/** Splits the end of a log, Pawl's or another tool's, at its second-level headings. */
export function lastEntries(log: string): string[] {
  const tail = log.slice(-20_000).replaceAll(ignoreStart, "").replaceAll(ignoreEnd, "");
  const entries = tail.split(/^(?=## )/m).map((text) => text.trim());
  // The first may be only the end of an entry.
  const whole = log.length > 20_000 && entries.length > 1 ? entries.slice(1) : entries;
  return whole.filter(Boolean);
}

type Field = [label: string, value: string | null | undefined];

function entry(heading: string, fields: Field[]): string {
  const lines = fields.flatMap(([label, value]) =>
    value ? [`- ${label}: ${oneLine(value, 2000)}`] : [],
  );
  return [`## ${heading}`, "", ...lines].join("\n");
}

function timeOf(now: number): string {
  return `${new Date(now).toISOString().slice(0, 16).replace("T", " ")} UTC`;
}

/** Two versions of a log that both grew from a common one. */
export function joinLogs(common: Buffer | null, ours: Buffer, theirs: Buffer): Buffer {
  const shared = common && theirs.subarray(0, common.length).equals(common) ? common.length : 0;
  // After a squash merge, our side has some of their entries already.
  const entries = theirs
    .toString("utf8", shared)
    .split(/^(?=<!-- prettier-ignore-start|(?<!-start -->\r?\n)## )/m);
  const added = entries.map((text) => text.trim()).filter((text) => !ours.includes(text));
  const unix = added.map((text) => text.replaceAll("\r\n", "\n"));
  return added.length > 0 ? appendEntries(ours, "", unix) : ours;
}
