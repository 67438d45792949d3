import { expect, test } from "vitest";
import { sweepMerge } from "../crash/merge.ts";

test.runIf(process.platform === "linux")(
  "after a kill at every crash point of a merge, also in recovery, the same command finishes it",
  { timeout: 600_000 },
  async ({ annotate }) => {
    const { listed, covered, kills } = await sweepMerge();
    expect(
      listed.filter((point) => !covered.has(point)),
      "points that no kill reached",
    ).toEqual([]);
    for (const effect of ["git read-tree", "git update-ref", "writeFile"])
      expect(listed).toContainEqual(expect.stringContaining(`half-way through ${effect} in `));
    expect(covered.size).toBeGreaterThan(listed.length);
    await annotate(`${kills} kills at ${covered.size} points`);
  },
);
