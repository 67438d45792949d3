import { rm } from "node:fs/promises";
import { programName, withHost, type GlobalOptions } from "../context.ts";
import { demoIntroduction, demoTour } from "../demo/narration.ts";
import { createSample, scriptedAgentCommand } from "../demo/sample.ts";
import { summaryLines } from "../format/summary.ts";
import { tell } from "../terminal/output.ts";
import { watchRun } from "../watch-run.ts";

export async function demo({ agent }: { agent?: string }, globals: GlobalOptions): Promise<number> {
  const { folder, project, home, env } = await createSample(process.env);
  const scripted = agent === undefined;
  const flags = scripted ? { agentCommand: scriptedAgentCommand() } : { agent };
  const show = {
    json: globals.json === true,
    opening: scripted ? { agent: "scripted (no model is called)" } : {},
  };

  tell(demoIntroduction(scripted));
  const { outcome, exitCode, elapsedMs } = await withHost(
    (host) => watchRun(host, { cwd: project, flags }, show),
    { home, env },
  ).catch(async (error: unknown) => {
    await rm(folder, { recursive: true, force: true });
    throw error;
  });

  if (outcome) {
    const { status } = outcome;
    tell([...summaryLines(status, elapsedMs), ...demoTour(status, home, programName())]);
  }
  return exitCode;
}
