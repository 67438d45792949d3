import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { createGate } from "../support/gate.ts";
import { preload } from "../support/preload.ts";
import { createProject, doTask, planOf, verify, type Project } from "../support/project.ts";

/** Starts a run, and kills the engine while the first attempt at T2 is half done. */
async function killDuringT2(project: Project) {
  const gate = createGate(project);
  const script = `[ $PAWL_TASK_ID/$PAWL_ATTEMPT != T2/1 ] || { echo half > partial.txt; pwd > "$SCRATCH/worktree"; ${gate.wait}; }; ${doTask}`;
  const engine = project.run(script, ...verify, "--attempts", "1");
  await gate.reached();
  engine.kill("SIGKILL");
  await engine;
  return project.lines("worktree")[0] ?? "";
}

const keptFiles = (project: Project) =>
  project
    .git("for-each-ref", "--format=%(refname)", "refs/pawl/*/t2-*/1")
    .split("\n")
    .flatMap((ref) => project.filesOn(ref));

test("a candidate that a power cut has left empty is built again", async () => {
  const project = createProject({ "prd.json": planOf(1) });
  const gate = createGate(project);
  const engine = project.run(doTask, "--verify", `test ! -e T1.txt || { ${gate.wait}; }`);
  await gate.reached();
  engine.kill("SIGKILL");
  await engine;
  const drafts = fs
    .readdirSync(path.join(project.home, "drafts"), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => path.join(entry.parentPath, entry.name));
  expect(drafts).not.toEqual([]);
  for (const file of drafts) {
    fs.rmSync(file);
    fs.writeFileSync(file, "");
  }

  await project.exits(0, "run", ...verify);
  expect(project.landed()).toEqual(["T1"]);
  expect(project.calls()).toHaveLength(1);
});

test("an attempt that was killed costs nothing, and its partial work is kept", async () => {
  const project = createProject({ "prd.json": planOf(2) });
  await killDuringT2(project);
  expect(await project.status()).toMatchObject({ state: "stopped", reason: "crashed" });

  const { exitCode, stderr } = await project.pawl("run");
  expect(exitCode, stderr).toBe(0);
  expect(project.calls()).toEqual(["T1/1", "T2/1", "T2/2"]);
  expect((await project.status()).tasks[1].attempts).toBe(1);
  expect(keptFiles(project)).toContain("partial.txt");
  expect(project.filesOn()).not.toContain("partial.txt");
});

test("a captured change is verified again without the agent", async () => {
  const project = createProject({ "prd.json": planOf(1) });
  const gate = createGate(project);
  const engine = project.run(doTask, "--verify", `[ ! -e T1.txt ] || { ${gate.wait}; }`);
  await gate.reached();
  engine.kill("SIGKILL");
  await engine;
  gate.open();

  expect((await project.pawl("run")).exitCode).toBe(0);
  expect([project.calls(), project.landed()]).toEqual([["T1/1"], ["T1"]]);
});

const gitDir = (project: Project) => path.join(project.dir, ".git");

test.each<[string, (project: Project, worktree: string) => void]>([
  [
    "stale locks",
    (project, worktree) => {
      const [run = ""] = fs.readdirSync(path.join(gitDir(project), "refs/pawl"));
      const locks = [
        path.join(gitDir(project), "refs/heads/pawl/prd"),
        path.join(gitDir(project), "refs/pawl", run, "owner"),
        path.join(worktree, ".git/index"),
        path.join(worktree, ".git/HEAD"),
        path.join(worktree, "../index"),
      ];
      for (const file of locks) fs.writeFileSync(`${file}.lock`, "");
    },
  ],
  ["an empty HEAD", (_project, worktree) => fs.truncateSync(path.join(worktree, ".git/HEAD"))],
  [
    "a broken configuration",
    (_project, worktree) => fs.writeFileSync(path.join(worktree, ".git/config"), "[co"),
  ],
  ["an empty index", (_project, worktree) => fs.truncateSync(path.join(worktree, "../index"))],
  [
    "a worktree with no repository",
    (_project, worktree) => fs.rmSync(path.join(worktree, ".git"), { recursive: true }),
  ],
  [
    "a worktree that has vanished",
    (_project, worktree) => fs.rmSync(worktree, { recursive: true }),
  ],
])("repairs %s", async (name, damage) => {
  const project = createProject({ "prd.json": planOf(2) });
  damage(project, await killDuringT2(project));

  const { exitCode, stderr } = await project.pawl("run");
  expect(exitCode, stderr).toBe(0);
  expect(project.landed()).toEqual(["T1", "T2"]);
  if (!name.includes("vanished")) expect(keptFiles(project)).toContain("partial.txt");
});

/** Makes it what Pawl 0.1.0 left: a linked worktree, in which the agent has committed on the run branch. */
function makeLinked(project: Project, worktree: string) {
  const [slot, files] = [path.join(worktree, "../slot.json"), path.join(project.scratch, "files")];
  fs.writeFileSync(
    slot,
    JSON.stringify({ ...JSON.parse(fs.readFileSync(slot, "utf8")), files: undefined }),
  );
  fs.renameSync(worktree, files);
  project.git("worktree", "add", "-q", worktree, "pawl/prd");
  fs.copyFileSync(path.join(files, "partial.txt"), path.join(worktree, "partial.txt"));
  project.git("-C", worktree, "add", "-A");
  project.git("-C", worktree, "-c", "committer.name=Pawl attempt", "commit", "-qm", "Mine");
  fs.truncateSync(path.join(gitDir(project), "worktrees/pawl-1/commondir"));
}

test("a linked worktree of 0.1.0 is salvaged and removed, and its move of the branch undone", async () => {
  const project = createProject({ "prd.json": planOf(2) });
  project.git("worktree", "add", "-q", "--detach", "../users-own");
  makeLinked(project, await killDuringT2(project));

  const { exitCode, stderr } = await project.pawl("run");
  expect(exitCode, stderr).toBe(0);
  expect(project.git("log", "--format=%s", "main..pawl/prd")).toBe(
    "T2: Write file 2\nT1: Write file 1",
  );
  expect(keptFiles(project)).toContain("partial.txt");
  expect(fs.readdirSync(path.join(gitDir(project), "worktrees"))).toEqual(["users-own"]);
});

test("with the Pawl home lost, progress is rebuilt from the branch, also for an ignored plan", async () => {
  const project = createProject({ ".gitignore": "prd.json\n" });
  project.write({
    "prd.json": JSON.stringify(["one", "two", "three"].map((description) => ({ description }))),
  });
  const script = `${doTask}; [ $(wc -l < "$SCRATCH/calls") -ne 2 ] || touch broken`;
  await project.run(script, ...verify, "-n", "2");
  const before = await project.status();
  const [first, second, third] = before.tasks.map(({ id }: { id: string }) => id);
  fs.rmSync(project.home, { recursive: true });

  const { exitCode, stderr } = await project.run(script, ...verify);
  expect(exitCode, stderr).toBe(0);
  expect(project.calls()).toEqual([`${first}/1`, `${second}/1`, `${second}/2`, `${third}/1`]);
  expect(project.landed()).toEqual([first, second, third]);
  const after = await project.status();
  expect([after.id, after.tasks[0].commit]).toEqual([before.id, before.tasks[0].commit]);
});

test("a commit and its ref are synced to disk before it is called landed", async () => {
  const project = createProject({ "prd.json": planOf(1) });
  preload(
    project,
    `import fs from "node:fs";
    import { syncBuiltinESMExports } from "node:module";
    const { open } = fs.promises;
    fs.promises.open = async (file, ...rest) => {
      const handle = await open(file, ...rest);
      const sync = handle.sync.bind(handle);
      return Object.assign(handle, { sync: () => sync().then(() => console.log("synced", file)) });
    };
    syncBuiltinESMExports();`,
  );
  const { stdout } = await project.run(doTask, ...verify, "--json");

  const early = stdout.slice(0, stdout.indexOf('"candidate.landed"')).split("\n");
  const objects = project
    .git("rev-list", "--objects", "--no-object-names", "main..pawl/prd")
    .split("\n");
  const files = [
    ...objects.map((id) => `objects/${id.slice(0, 2)}/${id.slice(2)}`),
    "refs/heads/pawl",
  ];
  expect(early).toEqual(
    expect.arrayContaining(files.map((file) => `synced ${gitDir(project)}/${file}`)),
  );
});

test("no task is done again because its branch is checked out when the home is lost", async () => {
  const project = createProject({ "prd.json": planOf(1) });
  await project.run(doTask, ...verify);
  project.git("worktree", "add", "-q", "../look", "pawl/prd");
  fs.rmSync(project.home, { recursive: true });
  expect([(await project.run(doTask, ...verify)).exitCode, project.calls()]).toEqual([0, ["T1/1"]]);
});
