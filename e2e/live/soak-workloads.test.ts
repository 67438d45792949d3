import { expect, test } from "vitest";
import { Soak } from "../crash/random-kills.ts";

// Other tests have the plain run and `pawl sync`, and two of these push. The scenario needs /proc.
const names = ["goal", "follow", "undo", "codemod"];

test.runIf(process.platform === "linux")(
  "the soak's workloads keep their promises after one kill each",
  { timeout: 300_000 },
  async () => {
    const soak = new Soak("1", [1], 1);
    for (const result of await Promise.allSettled(names.map((name) => soak.project(name, 0)))) {
      if (result.status === "rejected") throw result.reason;
    }
    expect(
      names.filter((name) => soak.killsIn(name) === 0),
      "not killed",
    ).toEqual([]);
  },
);
