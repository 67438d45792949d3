// ralphy is the fastest peer with a worktree for each task. It verifies nothing.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { duration, medians, timed } from "./measure.mjs";
import { instantAgent, withProject } from "./project.mjs";

const [version, width] = ["4.7.2", "8"];
const folder = fileURLToPath(new URL(`../.cache/ralphy-${version}`, import.meta.url));
const program = `${folder}/node_modules/ralphy-cli/dist/ralphy-${process.platform}-${process.arch}`;
const sleep = "sleep $((1 + (${PAWL_TASK_ID#T} - 1) % 4)); ";

export async function ralphy(rounds) {
  if (!fs.existsSync(program))
    execFileSync("npm", [
      "install",
      "--ignore-scripts",
      "--prefix",
      folder,
      `ralphy-cli@${version}`,
    ]);
  return [
    await compare(rounds, "20 instant tasks, 200 files", { files: 200, tasks: 20 }, "", 1),
    await compare(rounds, "20 instant tasks, 20,000 files", { files: 20_000, tasks: 20 }, "", 2.5),
    await compare(rounds, "24 tasks of 1 to 4 s", { files: 200, tasks: 24 }, sleep, 1.45),
  ];
}

async function compare(rounds, name, size, wait, least) {
  const agent = wait + instantAgent;
  const [theirs, ours] = await medians(
    rounds,
    () => withProject(size, (project) => runRalphy(project, size.tasks, agent)),
    () =>
      withProject(size, async (project) => {
        const ms = await timed(() => project.run(agent, "-p", width, "--verify", "true").ended);
        project.assertLanded(size.tasks);
        return ms;
      }),
  );
  return {
    workload: `${name}, ${width} wide: ralphy's time over Pawl's`,
    baseline: duration(theirs),
    pawl: duration(ours),
    result: (theirs / ours).toFixed(2),
    target: String(least),
    met: theirs / ours >= least,
  };
}

async function runRalphy(project, tasks, agent) {
  const claude = `#!/bin/sh
PAWL_TASK_ID=T$({ echo "$*"; cat; } | sed -n 's/.*Write file \\([0-9]*\\).*/\\1/p' | head -n 1)
${agent} && git add "$PAWL_TASK_ID.txt" && git commit -qm "$PAWL_TASK_ID"
echo '{"type":"result","result":"Done","usage":{"input_tokens":1,"output_tokens":1}}'
`;
  const bin = path.join(project.scratch, "bin");
  fs.mkdirSync(bin);
  fs.writeFileSync(path.join(bin, "claude"), claude, { mode: 0o755 });
  const list = Array.from(
    { length: tasks },
    (_, index) =>
      `  - title: Write file ${index + 1}\n    completed: false\n    parallel_group: 1\n`,
  );
  fs.writeFileSync(path.join(project.dir, "tasks.yaml"), `tasks:\n${list.join("")}`);
  project.sh("git add tasks.yaml && git commit -qm Plan");

  // A network namespace of its own has no way out.
  const run = `PATH="${bin}:$PATH" unshare --map-root-user --net "${program}" --yaml tasks.yaml`;
  const ms = await timed(() => project.sh(`${run} --parallel --max-parallel ${width} </dev/null`));
  const landed = Number(project.sh("git ls-tree --name-only main | grep -c '^T[0-9]*.txt$'"));
  if (landed !== tasks) throw new Error(`ralphy landed ${landed} of ${tasks} tasks`);
  return ms;
}
