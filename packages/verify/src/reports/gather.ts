import { fileFinder, withFoundFiles } from "../diagnostics/find-file.ts";
import { locate, type LocatedReading } from "../diagnostics/locate.ts";
import type { ToolReading } from "../diagnostics/output-reader.ts";
import { withoutSilentFiles } from "../diagnostics/silent-files.ts";
import { withReport } from "./collect.ts";
import { withHookReports, type PlantedHooks } from "./hooks.ts";
import { withLeftReports, type ReportSearch } from "./left-reports.ts";
import type { ReportRequest } from "./request.ts";

/** All that a command said: in its log, in the reports that it was asked for, and in those that it left. */
export async function gatherReadings(
  logged: ToolReading[],
  request: ReportRequest | null,
  hooks: PlantedHooks | null,
  search: ReportSearch,
): Promise<LocatedReading[]> {
  const { cwd, worktree, clean } = search;
  let readings = await Promise.all(logged.map((one) => locate(one, worktree)));
  if (request !== null) readings = await withReport(readings, request, worktree, clean);
  if (hooks !== null) readings = await withHookReports(readings, hooks, worktree, clean);
  readings = await withLeftReports(readings, search);
  const find = fileFinder(cwd);
  return Promise.all(
    readings.map(async (one) => withFoundFiles(await withoutSilentFiles(one, worktree), find)),
  );
}
