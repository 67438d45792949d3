import fs from "node:fs";
import path from "node:path";
import { vi } from "vitest";
import type { Project } from "./project.ts";

/** A point in an agent's or a rung's script at which it waits until the test lets it through. */
export function createGate(project: Project, name = "gate") {
  const file = (suffix: string) => path.join(project.scratch, `${name}.${suffix}`);
  const shell = (suffix: string) => `"$SCRATCH/${name}.${suffix}"`;
  return {
    /** Shell text. It gives up if the scratch folder goes, so that a failed test leaves nothing. */
    wait: `echo $$ > ${shell("new")}; mv ${shell("new")} ${shell("pid")}; while [ -d "$SCRATCH" ] && [ ! -e ${shell("open")} ]; do sleep 0.05; done`,
    /** Resolves with the pid of the shell that is waiting. */
    reached: () =>
      until(() => fs.existsSync(file("pid")) && Number(fs.readFileSync(file("pid"), "utf8"))),
    open: () => fs.writeFileSync(file("open"), ""),
  };
}

export function until<Value>(condition: () => Value | Promise<Value>, interval = 25) {
  return vi.waitUntil(condition, { timeout: 60_000, interval });
}

/** The first status of the project's run that passes the test. */
export function untilStatus(project: Project, passes: (status: any) => boolean) {
  // Each look starts the CLI, and looks without a pause would starve the run that they wait for.
  return until(async () => {
    const status = await project.status().catch(() => null);
    return status !== null && passes(status) && status;
  }, 500);
}
