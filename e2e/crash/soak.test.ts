import { expect, test } from "vitest";
import { killAtEveryInstant } from "./every-instant.ts";
import { killAtRandom } from "./random-kills.ts";
import { seededRandom } from "./random.ts";

// Set by soak.mjs. No time limit is needed here, since each engine has its own.
const { kills, widths, seed, exhaustive } = JSON.parse(process.env.SOAK_OPTIONS ?? "");

test.skipIf(exhaustive)(`${kills} random kills, seed ${seed}`, { timeout: 0 }, async () => {
  const tally = await killAtRandom(kills, widths, seededRandom(seed));
  const lines = [...tally].map(([what, count]) => `${what.padEnd(36)}${count}`).sort();
  console.log(
    [...lines, "No task was lost, repeated or landed red, and no process is left."].join("\n"),
  );
});

test.runIf(exhaustive)(`a kill at every instant, seed ${seed}`, { timeout: 0 }, async () => {
  const { instants, inRecovery, missed } = await killAtEveryInstant(seededRandom(seed));
  expect(missed, "instants that no kill reached").toEqual([]);
  console.log(
    `The promises held after kills at ${instants} instants, and ${inRecovery} more in recovery.`,
  );
});
