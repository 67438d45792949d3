import path from "node:path";
import { codeCache, type Project } from "../support/project.ts";
import type { Command, Scenario } from "./scenario.ts";

const preload = new URL("preload/crash-points.mjs", import.meta.url).href;
/** Node's flags for an engine whose crash points are watched. */
export const watched = [...codeCache, "--import", preload];

/** Where the preload kills the engine. */
export type Order =
  /** Nowhere. */
  | Record<string, never>
  /** At the first point that has no file in this folder yet. Engines may share one. */
  | { claims: string }
  /** After it has passed this point, or else any points, so many times. */
  | { point?: string; skip: number };

/** Runs the scenario's command once, with its crash points watched: in parallel, a train's only. */
export async function runToPoint(scenario: Scenario, order: Order, command?: Command) {
  const { project } = scenario;
  const wasKilled = await scenario.runEngine(watched, {
    command,
    env: {
      CRASH_ORDER: JSON.stringify({ ...order, train: scenario.parallel > 1 }),
      CRASH_TRACE: path.join(project.scratch, "trace"),
    },
  });
  const trace = readTrace(project);
  if (wasKilled !== trace.killed.length > 0)
    throw new Error("Something else has killed the engine.");
  if (wasKilled) scenario.story.push(trace.killed.join("\n  = "));
  return trace;
}

/** What the preload saw of the project's last command. */
export function readTrace(project: Project) {
  const trace = project.lines("trace").map((line) => JSON.parse(line) as Record<string, string[]>);
  const all = (kind: string) => trace.map((entry) => entry[kind]).filter((points) => !!points);
  return {
    /** Every point of each effect that was reached. */
    found: all("found").flat(),
    /** The instants in order. Each is one point, or several with nothing between them. */
    passed: all("passed"),
    /** The points of the instant at which it died; none if it ran to its end. */
    killed: all("killed").flat(),
  };
}
