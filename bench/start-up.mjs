import { medians, ratioRow, timed } from "./measure.mjs";
import { cli, instantAgent, withProject } from "./project.mjs";

export function startUp(rounds) {
  return withProject({ files: 200, tasks: 20 }, async (project) => {
    await project.run(instantAgent, "--verify", "true").ended;
    const time =
      (...args) =>
      () =>
        timed(() => project.node(...args).ended);
    const [node, help, status] = await medians(
      rounds * 7,
      time("-e", "0"),
      time(cli, "--help"),
      time(cli, "status"),
    );
    return [ratioRow("`pawl --help`", node, help, 1.5), ratioRow("`pawl status`", node, status, 4)];
  });
}
