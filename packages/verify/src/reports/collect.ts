import { rm } from "node:fs/promises";
import { readSmallFile, type Worktree } from "../command/worktree.ts";
import { type LocatedReading, locate } from "../diagnostics/locate.ts";
import type { Problem, Reading } from "../diagnostics/parser.ts";
import type { Clean } from "./reporters.ts";
import type { ReportRequest } from "./request.ts";

const MAX_REPORT_BYTES = 20 * 1024 * 1024;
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
  const reading = await takeReport(request, clean);
  if (reading === null) return logged;
  const { tool } = request.reporter;
  const report = await locate({ ...reading, tool, origin: ROOT }, worktree);
  const own = logged.filter((one) => one.tool === tool);
  // Only the log tells that a run was cut short.
  const tests = own.some((one) => one.tests === null) ? null : report.tests;
  return [
    {
      ...report,
      tests,
      problems: merge(
        report.problems,
        own.flatMap(({ problems }) => problems),
      ),
    },
  ];
}

async function takeReport(
  { reporter, file }: ReportRequest,
  clean: Clean,
): Promise<Reading | null> {
  try {
    const text = await readSmallFile(file, MAX_REPORT_BYTES);
    // The tool wrote it with no secret masked.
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
