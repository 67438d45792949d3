import { expect, test } from "vitest";
import { survive } from "../crash/promises.ts";
import { runToPoint } from "../crash/run-to-point.ts";
import { smallPlan } from "../crash/scenario.ts";

/** How many instants each engine lives for. */
const strides = [40, 70, 85, 100, 65];

// A sample of `live/crash-sweep.test.ts`. The scenario looks for processes in /proc.
test.runIf(process.platform === "linux")(
  "the promises hold after kills at crash points spread over one run",
  async () => {
    await survive(smallPlan, async (scenario) => {
      for (const skip of strides) await runToPoint(scenario, { skip });
      await runToPoint(scenario, {});
      expect(scenario.story.length, "kills").toBeGreaterThanOrEqual(3);
    });
  },
);
