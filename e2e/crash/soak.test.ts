import fs from "node:fs";
import { expect, inject, test } from "vitest";
import { killAtEveryInstant } from "./every-instant.ts";
import { Soak } from "./random-kills.ts";
import { seededRandom } from "./random.ts";
import { workloads } from "./workloads/all.ts";

declare module "vitest" {
  interface ProvidedContext {
    soak: {
      kills: number;
      widths: number[];
      seed: string;
      exhaustive: boolean;
      workload?: string[];
      job: number;
      jobs: number;
      stopFile: string;
    };
  }
  interface TaskMeta {
    tally?: Record<string, number>;
  }
}

// soak.mjs runs this file once for each job. No time limit is needed, since each engine has its own.
const { kills, widths, seed, exhaustive, workload, job, jobs, stopFile } = inject("soak");

test.skipIf(exhaustive)(`random kills, seed ${seed}`, { timeout: 0 }, async ({ task }) => {
  const names = workload ?? Object.keys(workloads);
  expect(Object.keys(workloads), "--workload").toEqual(expect.arrayContaining(names));
  const soak = new Soak(seed, widths);
  task.meta.tally = soak.tally;
  const share = Math.ceil(kills / jobs);
  const projects = new Map<string, number>();
  // The jobs start at different workloads, so that a short soak reaches as many as it can.
  const first = Math.floor((job * names.length) / jobs);
  const order = [...names.slice(first), ...names.slice(0, first)];

  while ((soak.tally.kills ?? 0) < share && !fs.existsSync(stopFile)) {
    const name = order.toSorted((a, b) => soak.killsIn(a) - soak.killsIn(b))[0]!;
    const turn = projects.get(name) ?? 0;
    projects.set(name, turn + 1);
    await soak.project(name, turn * jobs + job).catch((error: unknown) => {
      fs.writeFileSync(stopFile, "");
      throw error;
    });
    console.log(
      `Job ${job + 1}: ${soak.tally.kills ?? 0} of ${share} kills survived, the last in ${name}`,
    );
  }
});

test.runIf(exhaustive)(`a kill at every instant, seed ${seed}`, { timeout: 0 }, async () => {
  const { instants, inRecovery, missed } = await killAtEveryInstant(seededRandom(seed));
  expect(missed, "instants that no kill reached").toEqual([]);
  console.log(
    `The promises held after kills at ${instants} instants, and ${inRecovery} more in recovery.`,
  );
});
