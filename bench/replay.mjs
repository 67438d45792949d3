// `npm run bench:replay -- CLONE… [--commits N] [-- FLAGS OF pawl run]`
// Replays a project's latest commits as tasks, to see how many honest changes the guard turns away.
import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { parseArgs } from "node:util";
import { cli } from "./project.mjs";

const end = process.argv.includes("--") ? process.argv.indexOf("--") : Infinity;
const { values, positionals: clones } = parseArgs({
  args: process.argv.slice(2, end),
  allowPositionals: true,
  options: { commits: { type: "string", default: "20" } },
});
if (clones.length === 0 || !/^[1-9]\d*$/.test(values.commits)) {
  console.error("Usage: npm run bench:replay -- CLONE… [--commits N] [-- FLAGS OF pawl run]");
  process.exit(64);
}

const plan = "pawl-replay.json";
// A task is named after its commit, and the agent applies that commit's patch.
const agent = 'git -C "$REPLAY_CLONE" diff --binary "$PAWL_TASK_ID^" "$PAWL_TASK_ID" | git apply';

/** Gives each commit's task as it ended, oldest first. The clone itself is only read. */
function replay(clone, scratch) {
  const dir = path.join(scratch, "project");
  const env = { ...process.env, PAWL_HOME: path.join(scratch, "home"), REPLAY_CLONE: dir };
  const git = (...args) => execFileSync("git", args, { cwd: dir, encoding: "utf8" }).trim();
  const pawl = (...args) =>
    spawnSync(process.execPath, [cli, ...args], { cwd: dir, env, encoding: "utf8" });
  execFileSync("git", ["clone", "-q", "--shared", clone, dir]);
  git("config", "user.name", "Replay");
  git("config", "user.email", "replay@example.invalid");
  // A merge counts as one change, with all that it brings.
  const tasks = git("log", "--first-parent", "--reverse", `-${values.commits}`, "--format=%h %s")
    .split("\n")
    .map((line) => ({ id: line.split(" ")[0], title: line.slice(line.indexOf(" ") + 1) }));

  const ended = [];
  // After a commit that does not land, a new run starts from that commit.
  while (ended.length < tasks.length) {
    const left = tasks.slice(ended.length);
    git("checkout", "-qfB", `replay-${ended.length}`, `${left[0].id}^`);
    fs.writeFileSync(path.join(dir, plan), JSON.stringify({ tasks: left }));
    const flags = ["--attempts", "1", "-n", "0", "--no-judge", "--branch", `pawl/${left[0].id}`];
    const ran = pawl(
      "run",
      plan,
      "--agent-command",
      agent,
      ...flags,
      ...process.argv.slice(end + 1),
    );
    const status = JSON.parse(pawl("status", "--json").stdout || "{}");
    const own = status.branch === `pawl/${left[0].id}` ? status.tasks : [];
    if (ended.length === 0 && !own.some(({ attempts }) => attempts > 0))
      throw new Error(`Pawl cannot work on ${clone} here:\n${ran.stderr}`);
    for (const task of left) {
      const {
        commit,
        flags: found = [],
        evidence,
        notes = [],
      } = own.find(({ id }) => id === task.id) ?? {};
      const why = notes[0] ?? `Exit ${ran.status}: ${ran.stderr.slice(-1500)}`;
      ended.push({ ...task, flags: found, evidence, failure: commit ? null : why });
      if (!commit) break;
    }
  }
  return ended;
}

console.log("| Project | Up to | Commits | Landed | Proven | Flagged |\n|---|---|---|---|---|---|");
const details = [];
for (const clone of clones.map((given) => path.resolve(process.env.INIT_CWD ?? "", given))) {
  const scratch = fs.realpathSync(fs.mkdtempSync(path.join(tmpdir(), "pawl-replay-")));
  try {
    const all = replay(clone, scratch);
    const landed = all.filter(({ failure }) => failure === null);
    const proven = landed.filter(({ evidence }) => evidence !== "none");
    const flagged = landed.filter(({ flags }) => flags.length > 0);
    const counts = [all, landed, proven, flagged].map(({ length }) => length);
    console.log(`| ${[path.basename(clone), all.at(-1).id, ...counts].join(" | ")} |`);
    for (const { id, title, flags, failure } of all) {
      const said = failure ?? flags.map(({ kind, message }) => `${kind}: ${message}`).join("\n");
      if (said) details.push(`${failure ? "Failed" : "Flagged"} ${id} ${title}\n${said}`);
    }
  } finally {
    fs.rmSync(scratch, { recursive: true, force: true });
  }
}
console.log(["", ...details].join("\n\n"));
