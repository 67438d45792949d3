import { expectPlanLanded } from "../plan-landed.ts";
import type { Workload } from "./workload.ts";

/** A run whose tasks fail, conflict and block. */
export const plan: Workload = {
  setting: {
    tasks: [
      "careless1",
      "clashing1",
      "clashing2",
      "plain1",
      "careless2",
      "plain2",
      "careless3",
      "stuck",
    ],
  },
  play: (scenario, player) => player.finish(scenario.run, 36),
  expectLanded: expectPlanLanded,
};

/** Its tasks are mostly easy, so that more of its time goes to pushing. */
export const push: Workload = {
  setting: {
    tasks: ["clashing1", "careless", "clashing2", "plain1", "plain2", "stuck"],
    pushes: true,
  },
  play: (scenario, player) => player.finish(scenario.run, 30),
  expectLanded: expectPlanLanded,
};
