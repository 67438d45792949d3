import { existsSync } from "node:fs";
import { rm } from "node:fs/promises";
import { readSmallFile, type Worktree } from "../command/worktree.ts";
import { type LocatedReading, locate } from "../diagnostics/locate.ts";
import { MAX_DIAGNOSTICS, type Clean, type Problem, type Reading } from "../diagnostics/parser.ts";
import type { ReportRequest } from "./request.ts";

export const MAX_REPORT_BYTES = 20 * 1024 * 1024;
const ROOT = { key: "", folder: null, packageName: null };

/**
 * Lets the report, if one was written, overrule what was read from the log: only one tool ran, and
 * whatever else looked like a tool's output was printed by its tests.
 */
export async function withReport(
  logged: LocatedReading[],
  request: ReportRequest,
  worktree: Worktree,
  clean: Clean,
): Promise<LocatedReading[]> {
  const wasWritten = existsSync(request.file);
  const reading = await takeReport(request, clean);
  const { tool, isAlwaysWritten } = request.reporter;
  if (reading === null) {
    const isSilent = isAlwaysWritten && !wasWritten && !logged.some((one) => one.tool === tool);
    const unfinished = { problems: [], tests: null, isUnfinished: true, tool, origin: ROOT };
    return isSilent ? [...logged, await locate(unfinished, worktree)] : logged;
  }
  const problems = reading.problems.slice(0, MAX_DIAGNOSTICS);
  const report = await locate({ ...reading, problems, tool, origin: ROOT }, worktree);
  const own = logged.filter((one) => one.tool === tool);
  // Only the log tells that a run was cut short.
  const tests = own.some((one) => one.tests === null) ? null : report.tests;
  const fromLog = own.flatMap((one) => one.problems);
  const isUnfinished = own.some((one) => one.isUnfinished);
  return [{ ...report, tests, isUnfinished, problems: merge(report.problems, fromLog) }];
}

async function takeReport(
  { reporter, file }: ReportRequest,
  clean: Clean,
): Promise<Reading | null> {
  try {
    const text = await readSmallFile(file, MAX_REPORT_BYTES);
    // The report is removed because the tool did not mask secrets in it.
    await rm(file, { force: true });
    return text === null ? null : (reporter.read?.(text, clean) ?? null);
  } catch {
    return null;
  }
}

/** Vitest's report has neither diffs nor the errors that were thrown outside any test. */
function merge(reported: Problem[], logged: Problem[]): Problem[] {
  if (reported.length === 0) return logged;
  const explained = reported.map((problem) => {
    const twin = logged.find(
      ({ file, rule }) => file === problem.file && (problem.rule === null || rule === problem.rule),
    );
    return twin !== undefined && twin.message.length > problem.message.length ? twin : problem;
  });
  const unhandled = logged.filter(
    ({ file, rule }) =>
      rule === null && !reported.some((one) => one.file === file && one.rule === null),
  );
  return [...explained, ...unhandled];
}
