import { medians, ratioRow, timed } from "./measure.mjs";
import { instantAgent, withProject } from "./project.mjs";

const [tasks, width] = [24, 8];
const secondsOf = (number) => 1 + ((number - 1) % 4);
const agent = `sleep $((1 + (\${PAWL_TASK_ID#T} - 1) % 4)); ${instantAgent}`;

export async function schedule(rounds) {
  const [ms] = await medians(rounds, () => measure("true", () => {}));
  return [ratioRow(`${tasks} tasks that sleep 1 to 4 s, ${width} wide`, idealMs(), ms, 1.25)];
}

export async function scheduleWithLadder(rounds) {
  let most = 0;
  const count = (project) =>
    (most = Math.max(most, Number(project.sh('grep -c T "$HOME/ladders"'))));
  const ladder = 'echo "$PAWL_TASK_ID" >> "$HOME/ladders"; sleep 1';
  const [ms] = await medians(rounds, () => measure(ladder, count, "--verify-slots", "8"));
  return [
    ratioRow("The same with a ladder that sleeps 1 s, 8 verify slots", idealMs() + 2000, ms, 1.25),
    {
      workload: "Its ladder runs, besides the base's",
      baseline: `${tasks} tasks`,
      pawl: most,
      result: `${most / tasks} per task`,
      target: "1 per task",
      met: most === tasks,
    },
  ];
}

function measure(ladder, inspect, ...args) {
  return withProject({ files: 200, tasks }, async (project) => {
    const ms = await timed(
      () => project.run(agent, "-p", String(width), "--verify", ladder, ...args).ended,
    );
    project.assertLanded(tasks);
    inspect(project);
    return ms;
  });
}

/** Each task starts, in the plan's order, the moment that a slot is free. Nothing else takes time. */
function idealMs() {
  const freeAt = Array.from({ length: width }, () => 0);
  for (let number = 1; number <= tasks; number++)
    freeAt[freeAt.indexOf(Math.min(...freeAt))] += secondsOf(number) * 1000;
  return Math.max(...freeAt);
}
