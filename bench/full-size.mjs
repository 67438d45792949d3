// One whole migration: every task edits a file, some fail once, the base moves and Pawl is killed.
import { randomInt } from "node:crypto";
import fs from "node:fs";
import { createInterface } from "node:readline";
import { duration, ratioRow } from "./measure.mjs";
import { memoryRow, peakMegabytes } from "./memory.mjs";
import { install } from "./packages.mjs";
import { withProject } from "./project.mjs";

const [tasks, stretch, killsPerStretch] = [5000, 500, 2];
const landingsPerBaseCommit = 100;

/** One task in fifty is broken at its first attempt. */
const agent = `n=$((\${PAWL_TASK_ID#T} - 1)); echo "// Migrated" >> src/$((n / 20))/$n.js
  if [ $((n % 50)) = 0 ] && [ "$PAWL_ATTEMPT" = 1 ]; then echo > broken; fi`;
/** It notes each tree that it has passed. A commit that a kill has lost is made anew, on the same tree. */
const rung = `test ! -e broken && test -e node_modules/p999/d4/9.js &&
  git rev-parse 'HEAD^{tree}' >> "$HOME/passed"`;

export function fullSize() {
  return withProject({ files: tasks, tasks }, async (project) => {
    const config = { setup: 'node "$HOME/install.js"', syncEvery: "1m" };
    fs.writeFileSync(`${project.scratch}/install.js`, install);
    fs.writeFileSync(`${project.dir}/pawl.config.json`, JSON.stringify(config));
    project.sh("echo node_modules > .git/info/exclude");

    const killAfter = Array.from(
      { length: (tasks / stretch) * killsPerStretch },
      (_, index) => Math.floor(index / killsPerStretch) * stretch + randomInt(1, stretch - 20),
    ).sort((a, b) => a - b);
    const landings = [];
    let [megabytes, kills] = [0, -1];
    for (let wasKilled = true; wasKilled; kills++) {
      const engine = await runEngine(project, landings, killAfter[kills + 1] ?? Infinity);
      megabytes = Math.max(megabytes, engine.megabytes);
      wasKilled = engine.wasKilled;
    }

    const merges = checkBranch(project);
    const took = (from, to) => landings.at(to) - landings.at(from);
    return [
      {
        workload: `5,000 tasks, each landed once and green, with ${kills} kills and ${merges} merges of the base`,
        pawl: duration(took(0, -1)),
      },
      ratioRow("The last 500 against the first", took(0, stretch), took(-stretch - 1, -1), 1.2),
      // The first also pay for setup in each worktree.
      ratioRow("Against the second", took(stretch, 2 * stretch), took(-stretch - 1, -1), 1.2),
      memoryRow("Engine memory", megabytes, 300),
    ];
  });
}

/** Adds the time of each landing to `landings`, and is killed soon after there are `killAfter`. */
async function runEngine(project, landings, killAfter) {
  const { child, ended } = project.run(agent, "-p", "8", "--json", "--verify", rung);
  let timer;
  createInterface({ input: child.stdout }).on("line", (line) => {
    if (!line.includes('"candidate.landed"')) return;
    const count = landings.push(performance.now());
    if (count % landingsPerBaseCommit === 0)
      project.sh(`echo > base-${count} && git add base-${count} && git commit -qm Base`);
    if (count % stretch === 0)
      console.error(`${count} landed, in ${duration(landings.at(-1) - landings.at(-stretch))}`);
    if (count >= killAfter) timer ??= setTimeout(() => child.kill("SIGKILL"), randomInt(1000));
  });
  const unlessKilled = (error) => (child.killed ? undefined : Promise.reject(error));
  const megabytes = await peakMegabytes({ child, ended: ended.catch(unlessKilled) });
  clearTimeout(timer);
  return { megabytes, wasKilled: child.killed };
}

/** Throws unless every task's edit is there once, and the rung has passed every tree of the branch. Counts the merges. */
function checkBranch(project) {
  const linesOf = (script) => project.sh(script).split("\n").filter(Boolean);
  project.assertLanded(tasks);
  const passed = new Set(linesOf('cat "$HOME/passed"'));
  const unchecked = linesOf("git log --first-parent --format=%T main..pawl/prd").filter(
    (tree) => !passed.has(tree),
  );
  if (unchecked.length > 0) throw new Error(`The rung never passed ${unchecked.join(", ")}`);
  const edited = linesOf("git grep -c Migrated pawl/prd -- src").filter((it) => it.endsWith(":1"));
  if (edited.length !== tasks) throw new Error(`${edited.length} files were edited once`);
  const merges = linesOf("git rev-list --merges main..pawl/prd").length;
  if (merges === 0) throw new Error("The base was never merged");
  return merges;
}
