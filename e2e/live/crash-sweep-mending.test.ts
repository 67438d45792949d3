import { expect, test } from "vitest";
import { sweepMending } from "../crash/mending.ts";

/** The sweep of a whole run has the points of a start and of a worktree's upkeep. */
const sweeps = [
  [
    "undo",
    /storing| in (tryUndo|writeRevert|inverseOf|carryOnto|landRevert|advance|land)\b/,
    "storing run.undone",
  ],
  [
    "byHand",
    /storing| in (\w*[cC]apture\w*|keepChange|takeHandIn|remove|advance|land)\b/,
    "storing attempt.worked",
  ],
  [
    "seeded",
    /storing attempt|agent| in (carry\w+|startFor|work|\w*[cC]apture\w*|keepChange)\b/,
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
