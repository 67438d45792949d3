import { medians, ratioRow, timed } from "./measure.mjs";
import { instantAgent, withProject } from "./project.mjs";

const tasks = 20;
const bareLoop = `for n in $(seq ${tasks}); do
  PAWL_TASK_ID=T$n sh -c '${instantAgent}' && git add -A && git commit -qm T$n
done`;

export const smallRepository = (rounds) => overhead(rounds, 200, 9);
export const largeRepository = (rounds) => overhead(rounds, 20_000, 3);

/** Pawl starts with an empty home, so it pays for its database and its first worktree. */
async function overhead(rounds, files, most) {
  const [bare, pawl] = await medians(
    rounds,
    () => withProject({ files, tasks }, (project) => timed(() => project.sh(bareLoop))),
    () =>
      withProject({ files, tasks }, async (project) => {
        const ms = await timed(() => project.run(instantAgent, "--verify", "true").ended);
        project.assertLanded(tasks);
        return ms;
      }),
  );
  return [
    ratioRow(`${tasks} instant tasks, ${files.toLocaleString("en")} files`, bare, pawl, most),
  ];
}
