import type { RunRequest } from "@pawl/host";
import { contextOf, withHost, type Context, type GlobalOptions } from "../context.ts";
import { RunDashboard } from "../dashboard.ts";
import { nextLines } from "../format/next.ts";
import { openingLines, previewLines, warningLines } from "../format/opening.ts";
import { summaryLines } from "../format/summary.ts";
import { runRequestOf, type RunArguments } from "../run-request.ts";
import { shownRun } from "../shown-run.ts";
import { print, printJson, tell } from "../terminal/output.ts";
import { watchRun } from "../watch-run.ts";

export async function run(args: RunArguments, globals: GlobalOptions): Promise<number> {
  const context = contextOf(globals);
  const request = { ...runRequestOf(args), ...context.which };

  if (args.options.dryRun) {
    const preview = await withHost((host) => host.preview(request));
    if (context.json) printJson(preview);
    else print(previewLines(preview));
    tell(warningLines(preview.warnings));
    return 0;
  }
  return (args.options.detach ? runOnServer : runInForeground)(
    request,
    context,
    args.options.ui ? new RunDashboard() : undefined,
  );
}

export async function runOnServer(
  request: RunRequest,
  { typed, json }: Context,
  dashboard?: RunDashboard,
): Promise<number> {
  const { opening, run: queued } = await withHost((host) => host.detach(request));
  tell([
    ...openingLines(opening),
    [],
    ["The server has it now."],
    ...nextLines(queued, { ...typed, runId: queued.id }),
  ]);
  if (dashboard) await withHost((host) => dashboard.open(host, queued.id));
  if (json) printJson(queued);
  else print([[queued.id]]);
  return 0;
}

export async function runInForeground(
  request: RunRequest,
  { typed, json }: Context,
  dashboard?: RunDashboard,
): Promise<number> {
  const { outcome, exitCode, elapsedMs } = await withHost((host) =>
    watchRun(host, request, { json, dashboard }),
  ).catch(async (error: unknown) => {
    await dashboard?.close({ wasInterrupted: true });
    throw error;
  });
  if (outcome) {
    const { plan, noVerify, flags } = request;
    const again = { findsPlan: plan === undefined, noVerify, maxIterations: flags.maxIterations };
    const shown = await withHost((host) => shownRun(host, request, outcome.status));
    tell([...summaryLines(shown, elapsedMs), ...nextLines(shown, { ...typed, ...again })]);
  }
  await dashboard?.close({ wasInterrupted: exitCode > 128 });
  return exitCode;
}
