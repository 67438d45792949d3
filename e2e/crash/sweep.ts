import fs from "node:fs";
import { createFolder } from "../support/project.ts";
import { claimFile } from "./preload/claim-file.mjs";
import { expectNoProcess, survive } from "./promises.ts";
import { runToPoint } from "./run-to-point.ts";
import type { Scenario, Setting } from "./scenario.ts";

const workers = 2;
const mostRounds = 20;

/** The instants of a run that nothing interrupts, and all the points of its effects. */
export async function listPoints(setting: Setting) {
  let listing = { found: [] as string[], passed: [] as string[][] };
  await survive(setting, async (scenario) => {
    listing = await runToPoint(scenario, {});
  });
  return listing;
}

/**
 * Kills an engine at each crash point once. Every engine dies at the first point that none has died
 * at, so all but a project's first die in recovery, and recovery's own points are found on the way.
 * It goes on until it has reached every point that `isOwed`.
 */
export async function sweep(setting: Setting, isOwed = (_point: string) => true) {
  const claims = createFolder().dir;
  const listed = new Set((await listPoints(setting)).found);
  /** For each point, the kills that have left a project in a state that leads there. */
  const routes = new Map([...listed].map((point) => [point, new Set<string>()]));
  const covered = new Set<string>();
  let kills = 0;

  async function chain(scenario: Scenario) {
    for (let previous: string[] = []; ; kills++) {
      const { found, killed } = await runToPoint(scenario, { claims });
      for (const point of found) {
        if (!routes.has(point)) routes.set(point, new Set(previous));
      }
      if (killed.length === 0) return;
      for (const point of killed) covered.add(point);
      // With no engine to help it, the watchdog has to end a script that hangs.
      if (/^half-way through (agent|rung|setup) /.test(killed[0]!)) await expectNoProcess(scenario);
      previous = killed;
    }
  }

  const missed = () => [...routes.keys()].filter((point) => isOwed(point) && !covered.has(point));
  for (let round = 0; round < mostRounds && missed().length > 0; round++) {
    // A kill may do away with the need for the rest of an effect. Then what led there is repeated.
    const toRepeat = new Set(missed());
    for (const point of toRepeat) {
      for (const earlier of routes.get(point) ?? []) toRepeat.add(earlier);
      fs.rmSync(claimFile(claims, point), { force: true });
    }
    const chains = Array.from({ length: round === 0 && setting.parallel === 1 ? workers : 1 }, () =>
      survive(setting, chain),
    );
    for (const result of await Promise.allSettled(chains)) {
      if (result.status === "rejected") throw result.reason;
    }
  }
  return { listed: [...listed], covered: [...covered], missed: missed(), kills };
}
