import fs from "node:fs";
import { duration, percentile } from "./measure.mjs";
import { memoryRow, peakMegabytes } from "./memory.mjs";
import { instantAgent, withProject } from "./project.mjs";

const tasks = 11;
const mostMs = 200;

/** 50,000 files in 6,001 folders. */
export const install = `const fs = require("fs");
for (let p = 0; p < 1000; p++) for (let d = 0; d < 5; d++) {
  fs.mkdirSync(\`node_modules/p\${p}/d\${d}\`, { recursive: true });
  for (let f = 0; f < 10; f++) fs.writeFileSync(\`node_modules/p\${p}/d\${d}/\${f}.js\`, "");
}`;

/** Each agent notes the engine's CPU time so far and that of its ended children, in 10 ms ticks. */
const agent = `awk '{ print $14 + $15, $16 + $17 }' "/proc/$(cat "$HOME/pid")/stat" >> "$HOME/ticks"
  ${instantAgent}`;
/** Like a test runner, it leaves a file among the packages. */
const rung = "date > node_modules/p0/scratch";

/** What a large `node_modules` costs each task, whether setup makes it or it is copied. */
export async function packages(rounds) {
  const rows = [];
  for (const how of ["installed", "copied"]) {
    const samples = [];
    for (let round = 0; round < rounds; round++) samples.push(await measure(how));
    const median = (key) =>
      percentile(
        samples.map((sample) => sample[key]),
        0.5,
      );
    rows.push(
      {
        workload: `Engine CPU per task, 50,000 ${how} files`,
        baseline: "",
        pawl: duration(median("engineMs")),
        result: `${duration(median("childrenMs"))} in its children`,
        target: duration(mostMs),
        met: median("engineMs") < mostMs,
      },
      memoryRow("Engine memory meanwhile", median("megabytes"), 250),
    );
  }
  return rows;
}

function measure(how) {
  return withProject({ files: 200, tasks }, async (project) => {
    const setup = 'node "$HOME/install.js"';
    const config = how === "copied" ? { copy: ["node_modules"] } : { setup };
    fs.writeFileSync(`${project.scratch}/install.js`, install);
    fs.writeFileSync(`${project.dir}/pawl.config.json`, JSON.stringify(config));
    project.sh("echo node_modules > .git/info/exclude");
    if (how === "copied") project.sh(setup);

    const run = project.run(agent, "--verify", rung);
    fs.writeFileSync(`${project.scratch}/pid`, String(run.child.pid));
    const megabytes = await peakMegabytes(run);
    project.assertLanded(tasks);
    const ticks = fs.readFileSync(`${project.scratch}/ticks`, "utf8").trim().split("\n");
    const [first, last] = [ticks[0], ticks.at(-1)].map((line) => line.split(" ").map(Number));
    const perTask = (column) => ((last[column] - first[column]) * 10) / (ticks.length - 1);
    return { engineMs: perTask(0), childrenMs: perTask(1), megabytes };
  });
}
