import { survive } from "./promises.ts";
import { runToPoint } from "./run-to-point.ts";
import { smallPlan } from "./scenario.ts";
import { listPoints } from "./sweep.ts";

/** Recovery has done its own part well within this many instants. */
const recoveryInstants = 60;

/**
 * The exhaustive sweep. Each time that an uninterrupted run passes a crash point, a new project is
 * killed there, killed again somewhere in its recovery, and then left to finish.
 */
export async function killAtEveryInstant(random: () => number) {
  const { passed } = await listPoints(smallPlan);
  const missed: string[] = [];
  let inRecovery = 0;

  for (const [index, points] of passed.entries()) {
    const point = points.at(-1)!;
    const skip = passed.slice(0, index).filter((earlier) => earlier.includes(point)).length;
    await survive(smallPlan, async (scenario) => {
      const first = await runToPoint(scenario, { point, skip });
      if (first.killed.length === 0) missed.push(`${point}, after ${skip} passes`);
      const second = await runToPoint(scenario, { skip: Math.floor(random() * recoveryInstants) });
      if (second.killed.length === 0) return;
      inRecovery++;
      await runToPoint(scenario, {});
    });
    if (index % 20 === 19) console.log(`${index + 1} of ${passed.length} instants survived`);
  }
  return { instants: passed.length, inRecovery, missed };
}
