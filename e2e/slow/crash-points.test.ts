import { expect, test } from "vitest";
import { survive } from "../crash/promises.ts";
import { runToPoint } from "../crash/run-to-point.ts";
import { smallPlan } from "../crash/scenario.ts";
import { follow } from "../crash/workloads/sync.ts";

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

test.runIf(process.platform === "linux")(
  "a sync that is killed as the branch moves, pushes its merge when it is repeated",
  async () => {
    const setting = { tasks: ["clashing"], parallel: 1, follows: true, pushes: true };
    const sync = { args: ["sync"], exitCode: 0 };
    await survive(
      setting,
      async (scenario) => {
        await runToPoint(scenario, {});
        scenario.remote!.moveBase("clean");
        const { found } = await runToPoint(scenario, {}, sync);
        const point = found.find((each) => /^after git update-ref in .*advance/.test(each));
        expect(point, found.join("\n")).toBeDefined();

        scenario.remote!.moveBase("clean");
        expect((await runToPoint(scenario, { point, skip: 0 }, sync)).killed).toContain(point);
        await runToPoint(scenario, {}, sync);
      },
      follow.expectLanded,
    );
  },
);
