import { expect, test } from "vitest";
import { createGate } from "../support/gate.ts";
import { isRunning } from "../support/processes.ts";
import { createProject, doTask, planOf, verify } from "../support/project.ts";

test("an ignored folder or file is not displaced by a new file or folder of its name", async () => {
  const project = createProject({ "prd.json": planOf(1) });
  await project.run("echo x > data; mkdir notes; echo x > notes/a", ...verify);
  project.write({ ".git/info/exclude": "data\nnotes\n", "data/db": "mine", notes: "mine" });

  const { exitCode, stderr } = await project.pawl("merge");
  expect([exitCode, stderr]).toEqual([4, expect.stringContaining("data/db, notes")]);
  expect([project.read("data/db"), project.read("notes")]).toEqual(["mine", "mine"]);
});

test("with no ladder of the project's, the merged tree faces the tasks' own checks", async () => {
  const project = createProject({ "prd.json": planOf([{ verify: ["test ! -e broken"] }]) });
  await project.run(doTask);
  const head = project.commit({ broken: "" });
  expect([(await project.pawl("merge")).exitCode, project.git("rev-parse", "HEAD")]).toEqual([
    4,
    head,
  ]);
});

test("a detached HEAD is refused, and a branch that is not the base is named", async () => {
  const project = createProject({ "prd.json": planOf(1) });
  await project.run(doTask, ...verify);
  project.git("switch", "-q", "--detach");
  const { exitCode, stderr } = await project.pawl("merge");
  expect([exitCode, stderr]).toEqual([4, expect.stringMatching(/detached[^]*`git switch main`/)]);
  expect(project.landed("HEAD")).toEqual([]);

  project.git("switch", "-qc", "other");
  expect((await project.pawl("merge")).stderr).toMatch(
    /into other, which is not the run's base, main[^]*Fast-forwarded other/,
  );
});

test("a commit that was removed from the base is neither merged nor pushed, and the cure works", async () => {
  const project = createProject({ "prd.json": planOf(2) });
  project.commit({ secret: "", feature: "" }, "Feature");
  project.git("init", "-q", "--bare", "../remote");
  project.git("remote", "add", "origin", "../remote");
  await project.run(doTask, ...verify, "--once");
  project.git("rm", "-q", "secret");
  project.git("commit", "-q", "--amend", "--no-edit");

  const removed = expect.stringContaining("have been removed from main");
  expect(await project.pawl("run", "--dry-run")).toMatchObject({ stderr: removed });
  expect(await project.pawl("pr", "--no-verify")).toMatchObject({ exitCode: 4, stderr: removed });
  expect(await project.pawl("sync")).toMatchObject({ exitCode: 4, stderr: removed });
  const pushing = await project.pawl("run", "--push", "--only", "T1");
  expect([pushing.exitCode, pushing.stderr]).toEqual([
    4,
    expect.stringContaining("was not pushed"),
  ]);
  expect(project.git("ls-remote", "origin")).toBe("");
  const refused = await project.pawl("merge");
  expect(refused).toMatchObject({ exitCode: 4, stderr: removed });

  const [rebase, run] = [...refused.stderr.matchAll(/`(.+?)`/g)].map(([, command]) => command);
  for (const command of rebase.split(" && ")) project.git(...command.split(" ").slice(1));
  expect((await project.run(doTask, ...verify, ...run.split(" ").slice(2))).exitCode).toBe(0);
  expect((await project.pawl("merge")).exitCode).toBe(0);
  expect([project.landed("main"), project.calls()]).toEqual([
    ["T1", "T2"],
    ["T1/1", "T2/1"],
  ]);
  expect(project.git("log", "--oneline", "main", "--", "secret")).toBe("");
});

test("after a kill half-way, the same command works, and an edit made meanwhile is kept", async () => {
  const project = createProject({ "prd.json": planOf(1), a: "old\n", b: "old\n", m: "old\n" });
  await project.run("for file in a b m z; do echo new > $file; done", ...verify);
  const gate = createGate(project);
  project.write({ ".git/info/attributes": "m filter=slow\n", "../slow.sh": `${gate.wait}; cat` });
  project.git("config", "filter.slow.smudge", 'sh "$SCRATCH/slow.sh"');
  const merging = project.pawl("merge");
  const filter = await gate.reached();
  merging.kill("SIGKILL");
  await merging;

  expect(project.read("a")).toBe("new\n");
  project.write({ ".git/info/attributes": "", b: "Mine\n" });
  const { exitCode, stderr } = await project.pawl("merge");
  expect([exitCode, stderr]).toEqual([4, expect.stringMatching(/would overwrite .*: b\./)]);
  expect([project.git("status", "-s"), project.read("b"), isRunning(filter)]).toEqual([
    " M b",
    "Mine\n",
    false,
  ]);

  project.git("restore", "b");
  expect((await project.pawl("merge")).exitCode).toBe(0);
  expect([project.git("status", "-s"), project.read("m")]).toEqual(["", "new\n"]);
});
