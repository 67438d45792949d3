import { rm } from "node:fs/promises";
import { programName, withHost, type GlobalOptions } from "../context.ts";
import { RunDashboard } from "../dashboard.ts";
import { demoIntroduction, demoTour } from "../demo/narration.ts";
import { createSample, scriptedAgentCommand } from "../demo/sample.ts";
import { summaryLines } from "../format/summary.ts";
import { tell } from "../terminal/output.ts";
import { watchRun } from "../watch-run.ts";

export async function demo(
  { agent, ui }: { agent?: string; ui?: boolean },
  globals: GlobalOptions,
): Promise<number> {
  const { folder, project, home, env } = await createSample(process.env);
  const scripted = agent === undefined;
  const flags = scripted ? { agentCommand: scriptedAgentCommand() } : { agent };
  const dashboard = ui ? new RunDashboard({ home, env }) : undefined;
  const show = {
    dashboard,
    json: globals.json === true,
    opening: scripted ? { agent: "scripted (no model is called)" } : {},
  };

  tell(demoIntroduction(scripted));
  const { outcome, exitCode, elapsedMs } = await withHost(
    (host) => watchRun(host, { cwd: project, flags }, show),
    { home, env },
  ).catch(async (error: unknown) => {
    await dashboard?.close({ wasInterrupted: true });
    await rm(folder, { recursive: true, force: true });
    throw error;
  });

  if (outcome) {
    const { status } = outcome;
    tell([...summaryLines(status, elapsedMs), ...demoTour(status, home, programName())]);
  }
  await dashboard?.close({ wasInterrupted: exitCode > 128 });
  return exitCode;
}
