import fs from "node:fs";
import { expect, test } from "vitest";
import { createGate } from "../support/gate.ts";
import { createFolder, doTask, planOf, type Project } from "../support/project.ts";
import { addProject, startServer, tasksOf } from "../support/server.ts";

const plan = JSON.stringify({
  tasks: [
    { id: "A", title: "Write A", acceptanceCriteria: ["It is there"], verify: ["test -e A.txt"] },
  ],
});
const planner = `if grep -q Postgres "$PAWL_PROMPT_FILE"; then echo '${plan}'; else echo '{"questions":["Which database?"]}'; fi`;

/** Gives the commit by which the remote's `main` is ahead of the checkout's. */
function addRemote(project: Project, files: Record<string, string> = { "newer.txt": "" }) {
  project.git("clone", "-q", "--bare", ".", "../origin.git");
  project.git("remote", "add", "origin", "../origin.git");
  project.git("fetch", "-q");
  const newer = project.commit(files);
  project.git("push", "-q", "../origin.git", "main");
  project.git("reset", "-q", "--hard", "HEAD^");
  return newer;
}

test("a run that rested before its first start keeps what has come onto its branch", async () => {
  const host = createFolder();
  const script = `if [ $PAWL_ROLE = plan ]; then ${planner}; else ${doTask}; fi`;
  const project = await addProject(host, "a", {}, {}, script);
  const { client, reaches } = await startServer(host);
  const options = { branch: "feature" };
  const { id } = await client.startRun({ project: "a", spec: "Store it", options });
  await reaches(id, "stopped");
  expect((await project.pawl("status")).stdout).toMatch(/Next: .*resume/s);
  expect((await project.pawl("run")).stderr).toContain("only the server plans its spec");

  await reaches(
    (await client.startRun({ project: "a", tasks: tasksOf(1), options })).id,
    "complete",
  );
  await client.steer(id, "Postgres");
  await client.resume(id);
  await reaches(id, "complete");
  expect(project.landed("feature")).toEqual(["T1", "A"]);
});

test("the review of a run from origin/main counts what the local main has, and knows a cherry-pick", async () => {
  const host = createFolder();
  const project = await addProject(host, "a");
  addRemote(project);
  const { client, reaches } = await startServer(host);
  const other = await client.startRun({ project: "a", tasks: tasksOf(1, "U") });
  const { id, branch } = await client.startRun({ project: "a", tasks: tasksOf(2) });
  await Promise.all([other.id, id].map((each) => reaches(each, "complete")));
  await client.undo(id, "T2", { skip: true });
  await client.merge(id);
  project.commit({ "unpushed.txt": "" });
  project.git("switch", "-q", branch);
  expect(await client.mergeState(id)).toMatchObject({ into: "main" });

  project.git("cherry-pick", "-X", "theirs", other.branch);
  project.git("merge", "-q", "--no-edit", "main");
  const { commits } = await client.commits(id);
  expect(commits.map(({ kind, task, merged }) => [kind, task, merged])).toEqual([
    ["task", "T1", true],
    ["task", "T2", true],
    ["undo", "T2", true],
    ["by-hand", null, false],
    ["sync", null, false],
  ]);
  expect((await client.diff(id)).match(/(?<=^\+\+\+ b\/).*/gm)).toEqual([
    "U1.txt",
    "agent-progress.txt",
  ]);
});

test("a request's base beats the configuration's, and a branch's name means the remote's", async () => {
  const host = createFolder();
  const project = await addProject(host, "a", {}, { base: "main" });
  const stale = project.git("rev-parse", "main");
  const newer = addRemote(project);
  project.git("switch", "-q", "-c", "local");
  const local = project.commit({ "local.txt": "" });
  project.git("switch", "-q", "main");
  const { client, reaches } = await startServer(host);
  const startOf = async (base?: string) => {
    const { id, branch } = await client.startRun({
      project: "a",
      tasks: tasksOf(1),
      options: { base },
    });
    await reaches(id, "complete");
    return project.git("rev-parse", `${branch}^`);
  };

  expect(await startOf("local")).toBe(local);
  expect(await startOf()).toBe(newer);
  expect(await startOf("refs/heads/main")).toBe(stale);
});

test("a restart resumes a run while its remote is out of reach", async () => {
  const host = createFolder();
  const gate = createGate(host);
  addRemote(await addProject(host, "a", {}, {}, `${gate.wait}; ${doTask}`));
  const first = await startServer(host);
  const { id } = await first.client.startRun({ project: "a", tasks: tasksOf(1) });
  await gate.reached();
  await first.stop();
  fs.rmSync(`${host.scratch}/origin.git`, { recursive: true });
  gate.open();

  await (await startServer(host)).reaches(id, "complete");
});

test("`pawl run` takes a run back with the base's plan, while the checkout's is older", async () => {
  const host = createFolder();
  const project = await addProject(host, "a", { "prd.json": planOf(1) });
  addRemote(project, { "prd.json": planOf(2) });
  const { client, reaches } = await startServer(host);
  const { id } = await client.startRun({ project: "a", options: { maxIterations: 1 } });
  await reaches(id, "stopped");

  expect((await project.pawl("run")).exitCode).toBe(0);
  expect(project.landed()).toEqual(["T1", "T2"]);
});

test("a fetch that another one overtakes is made again", async () => {
  const host = createFolder();
  const project = await addProject(host, "a");
  const newer = addRemote(project);
  // Git reads the ref before it asks for the objects, and that is when the rival moves it.
  const rival = project.git("commit-tree", "-m", "Rival", "main^{tree}");
  host.write({
    "../overtake": `git --git-dir="${project.dir}/.git" update-ref refs/remotes/origin/main ${rival}; exec "$@"`,
  });
  project.git("config", "--global", "uploadpack.packObjectsHook", `sh ${host.scratch}/overtake`);
  project.git("reflog", "expire", "--expire=now", "--all");
  project.git("update-ref", "-d", "ORIG_HEAD");
  project.git("prune", "--expire=now", rival);
  const { client, reaches } = await startServer(host);

  const { id, branch } = await client.startRun({ project: "a", tasks: tasksOf(1) });
  await reaches(id, "complete");
  expect(project.git("rev-parse", `${branch}^`)).toBe(newer);
});
