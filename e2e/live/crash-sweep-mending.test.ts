import { expect, test } from "vitest";
import { sweepMending } from "../crash/mending.ts";

/** The sweep of a whole run has the points of a start and of a worktree's upkeep. */
const sweeps = [
  ["undo", /SQL COMMIT.*(startRun|runErrands)|git .*tryUndo/, "landRevert"],
  [
    "byHand",
    /SQL COMMIT.*(startRun|runErrands|takeHandIn)|update-ref|rename in remove/,
    "takeHandIn",
  ],
  [
    "seeded",
    /through agent|carryChange|update-ref.*keepChange|rename .*(note|capture) <|SQL COMMIT.*callAgent/,
    "half-way through agent",
  ],
] as const;

test.runIf(process.platform === "linux").each(sweeps)(
  "%s: after a kill at each of its crash points, the same command finishes it exactly once",
  { timeout: 900_000 },
  async (step, owed, certain) => {
    const { listed, missed } = await sweepMending(step, (point) => owed.test(point));
    expect(missed, "points that no kill reached").toEqual([]);
    expect(listed).toContainEqual(expect.stringContaining(certain));
  },
);
