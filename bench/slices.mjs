import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { text } from "node:stream/consumers";
import { withForge } from "./forge.mjs";
import { duration, medians, timed } from "./measure.mjs";
import { cli, withProject } from "./project.mjs";

const [tasks, teams, mostMs] = [5000, 25, 5000];
/** Each task edits one file. A folder has 20, a team 200, and a slice may have 30. */
const slicesBy = { owners: teams * 7, dir: tasks / 20, task: tasks };

/** Grouping a finished run's tasks into slices, as whole commands. */
export async function slices(rounds) {
  const rows = [];
  for (const by of Object.keys(slicesBy))
    rows.push(
      ...(await withForge((forge) =>
        withProject({ files: tasks, tasks }, (project) => measure(project, forge, by, rounds)),
      )),
    );
  return rows;
}

async function measure(project, forge, by, rounds) {
  await pretendLanded(project, forge);
  const ship = (...args) =>
    timed(async () => {
      const found = (await json(project, "ship", "--by", by, ...args)).slices;
      const held = found.flatMap((slice) => slice.tasks).length;
      if (found.length !== slicesBy[by] || held !== tasks)
        throw new Error(`By ${by}, ${held} tasks fell into ${found.length} slices.`);
    });
  const [dryMs] = await medians(rounds, () => ship("--dry-run"));
  const firstMs = await ship();
  const [idleMs] = await medians(rounds, ship);
  if (forge.pulls.length !== 5) throw new Error(`${forge.pulls.length} pull requests were opened.`);
  const row = (what, ms, target = "") => ({
    workload: `${tasks} landed tasks by ${by}: ${what}`,
    baseline: "",
    pawl: duration(ms),
    result: `${slicesBy[by]} slices`,
    target,
    met: ms <= mostMs,
  });
  return [
    row("a dry run", dryMs, duration(mostMs)),
    row("the first pass, which opens five (one round)", firstMs),
    row("a pass with nothing new", idleMs),
  ];
}

async function json(project, ...args) {
  const { child, ended } = project.node(cli, ...args, "--json");
  const [output] = await Promise.all([text(child.stdout), ended]);
  return JSON.parse(output);
}

/** Writes the commits that a run would, and has Pawl rebuild the run from their trailers. */
async function pretendLanded(project, forge) {
  const folders = Array.from({ length: tasks / 20 }, (_, folder) => folder);
  const owners = folders.map((folder) => `/src/${folder}/ @team-${folder % teams}\n`);
  fs.mkdirSync(`${project.dir}/.github`);
  fs.writeFileSync(`${project.dir}/.github/CODEOWNERS`, owners.join(""));
  fs.writeFileSync(`${project.dir}/pawl.config.json`, JSON.stringify({ forge: forge.config }));
  project.env.GITEA_TOKEN = "dummy";
  project.sh("git add -A && git commit -qm Owners && git branch pawl/prd");
  project.sh("git clone -q --bare . ../origin.git && git remote add origin ../origin.git");

  const data = (content) => `data ${Buffer.byteLength(content)}\n${content}`;
  const commits = (await json(project, "tasks")).tasks.map(({ id, title, hash }, file) =>
    [
      "commit refs/heads/pawl/prd",
      `committer Bench <bench@example.com> ${1_800_000_000 + file} +0000`,
      data(`${title}\n\nPawl-Task: ${id}\nPawl-Hash: ${hash}\nPawl-Run: bench\n`),
      ...(file === 0 ? ["from refs/heads/main"] : []),
      `M 100644 inline src/${Math.floor(file / 20)}/${file}.js`,
      data(`export default "${id}";\n`),
      // A run's commits each have their own bookkeeping too.
      "M 100644 inline agent-progress.txt",
      data(`## ${id}: ${title}\n`),
    ].join("\n"),
  );
  const { dir: cwd, env } = project;
  execFileSync("git", ["fast-import", "--quiet"], { cwd, env, input: commits.join("\n") });
  await project.run("false", "--verify", "true").ended;
  project.assertLanded(tasks);
}
