import { expect, test } from "vitest";
import { createGate } from "../support/gate.ts";
import { isRunning } from "../support/processes.ts";
import {
  createFolder,
  createProject,
  doTask,
  planOf,
  verify,
  type Project,
} from "../support/project.ts";
import { snapshotCheckout } from "../support/snapshot.ts";

/** Green on either side, and red once `T1.txt` and `clash` meet. */
const clashes = ["--verify", "test ! -e T1.txt -o ! -e clash"];

async function finished(ladder = verify) {
  const project = createProject({ "prd.json": planOf(2) });
  expect((await project.run(doTask, ...ladder)).exitCode).toBe(0);
  return project;
}

async function merge(project: Project, ...args: string[]) {
  const { exitCode, stdout, stderr } = await project.pawl("merge", "--json", ...args);
  expect(exitCode, stderr).toBe(0);
  return JSON.parse(stdout);
}

/** Gives the complaint, once it is sure that nothing was touched. */
async function refusal(project: Project) {
  const before = snapshotCheckout(project);
  const { exitCode, stderr } = await project.pawl("merge");
  expect(exitCode, stderr).toBe(4);
  expect(snapshotCheckout(project)).toEqual(before);
  return stderr;
}

const marks = (project: Project) =>
  JSON.parse(project.read("prd.json")).tasks.map((task: { passes: boolean }) => task.passes);

test("a fast-forward leaves other uncommitted work alone, and a second merge is no news", async () => {
  const project = await finished();
  project.write({ "README.md": "Edited\n", "notes.txt": "Mine\n" });
  const { stderr } = await project.pawl("merge");
  expect(stderr).toMatch(/^Fast-forwarded main to pawl\/prd[^]*Next: pawl gc$/);
  expect(project.git("rev-parse", "main")).toBe(project.git("rev-parse", "pawl/prd"));
  expect(project.git("status", "--porcelain")).toBe(" M README.md\n?? notes.txt");
  expect(await merge(project)).toMatchObject({ result: "already-merged", into: "main" });
});

test("a merge is suggested only while git lacks it, whoever made it", async () => {
  const project = await finished();
  const status = async () => (await project.pawl("status")).stdout;
  const merged = /Complete, and merged into main\.(?![^]*Next)/;
  const base = project.git("rev-parse", "main");
  project.git("merge", "pawl/prd");
  expect(await status()).toMatch(merged);
  expect((await project.pawl("run")).stderr).toMatch(merged);

  project.git("reset", "--hard", base);
  expect(await status()).toContain("Next: pawl merge");

  project.git("merge", "pawl/prd");
  project.git("branch", "-d", "pawl/prd");
  project.git("switch", "--detach", base);
  expect(await status()).toMatch(merged);
});

test.each<[string, Record<string, string>]>([
  ["untracked", {}],
  ["edited", { "prd.json": planOf(1) }],
])("a plan that is %s, and an untracked progress log, give way", async (_how, committed) => {
  const project = createProject(committed);
  project.write({ "prd.json": planOf(2), "progress.txt": "From before\n" });
  await project.run(doTask, ...verify);
  expect(await merge(project)).toMatchObject({ result: "fast-forward" });
  expect(project.git("status", "--porcelain")).toBe("");
  expect(marks(project)).toEqual([true, true]);
  expect(project.read("progress.txt")).toMatch(/^From before\n[^]*T2/);
});

test("a run from an older base takes no entries from the checkout's committed log", async () => {
  const project = await finished();
  project.git("branch", "older");
  await merge(project);
  project.write({ "more.json": JSON.stringify({ tasks: [{ id: "M1", title: "More" }] }) });
  expect((await project.run(doTask, "more.json", "--base", "older", ...verify)).exitCode).toBe(0);
  const headings = (log: string) => log.match(/^## \w+/gm);
  expect(headings(project.git("show", "pawl/more:agent-progress.txt"))).toEqual(["## M1"]);

  await merge(project);
  expect(headings(project.read("agent-progress.txt"))).toEqual(["## T1", "## T2", "## M1"]);
});

test("edits to the plan that the run has not seen are kept", async () => {
  const project = await finished();
  project.write({ "prd.json": planOf(3) });
  await merge(project);
  expect(marks(project)).toEqual([true, true, false]);
  expect(project.git("status", "--porcelain")).toBe(" M prd.json");
});

test("it refuses to overwrite anything else, and names the files", async () => {
  const project = createProject({ "T1.txt": "Old\n", ".gitignore": "" });
  project.write({ "prd.json": planOf(3) });
  await project.run(doTask, ...verify);
  project.write({ "T1.txt": "Edited\n", "T2.txt": "Untracked\n", "T3.txt": "Ignored\n" });
  project.write({ ".git/info/exclude": "T3.txt\n" });
  const complaint = await refusal(project);
  expect(complaint).toMatch(/T1\.txt[^]*T2\.txt[^]*T3\.txt/);
  expect(complaint).not.toContain("prd.json");
});

test("a merge that is no fast-forward is verified first", async () => {
  const project = await finished([
    "--verify",
    '[ ! -e mine ] || ls T2.txt mine >> "$SCRATCH/verified"',
  ]);
  const mine = project.commit({ mine: "" });
  const merged = await merge(project);
  expect(merged).toMatchObject({ result: "merged", commit: project.git("rev-parse", "main") });
  expect(merged.checks).toHaveLength(1);
  expect(project.lines("verified").sort()).toEqual(["T2.txt", "mine"]);
  expect(project.git("rev-parse", "main^1", "main^2").split("\n")).toEqual([
    mine,
    project.git("rev-parse", "pawl/prd"),
  ]);
  expect([project.landed("main"), project.git("status", "-s")]).toEqual([["T1", "T2"], ""]);
});

test("a red merged tree is refused, unless with --no-verify", async () => {
  const project = await finished(clashes);
  project.commit({ clash: "" });
  expect(await refusal(project)).toContain("test ! -e T1.txt");
  expect(await merge(project, "--no-verify")).toMatchObject({ result: "merged", checks: [] });
});

test("a conflict is refused, and names the file", async () => {
  const project = await finished();
  project.commit({ "T2.txt": "Mine\n" });
  expect(await refusal(project)).toMatch(/conflict[^]*T2\.txt[^]*`pawl sync`/);
});

test("a plan that was committed after the run began is no conflict", async () => {
  const project = createProject();
  project.write({ "prd.json": planOf(2) });
  await project.run(doTask, ...verify);
  project.commit({ "prd.json": planOf(3) });
  expect(await merge(project)).toMatchObject({ result: "merged" });
  expect([marks(project), project.git("status", "-s")]).toEqual([[true, true, false], ""]);
});

test("Ctrl+C during the ladder merges nothing", async () => {
  const project = createProject({ "prd.json": planOf(1) });
  const gate = createGate(project);
  await project.run(doTask, "--verify", `[ -e mine ] || exit 0; ${gate.wait}`);
  const mine = project.commit({ mine: "" });
  const merging = project.pawl("merge");
  const rung = await gate.reached();
  merging.kill("SIGINT");
  expect((await merging).exitCode).toBe(130);
  expect(isRunning(rung)).toBe(false);
  expect(project.git("rev-parse", "main")).toBe(mine);
});

test("a project with no commit yet gets its first ones", async () => {
  const project = createFolder();
  project.git("init", "-q", "-b", "main");
  project.write({ "prd.json": planOf(1) });
  await project.run(doTask, ...verify);
  expect(await merge(project)).toMatchObject({ result: "fast-forward", into: "main" });
  expect([project.landed("main"), project.git("status", "-s")]).toEqual([["T1"], ""]);
});

test("a live run can be merged as far as it has come, and goes on", async () => {
  const project = createProject({ "prd.json": planOf(2) });
  const gate = createGate(project);
  const run = project.run(`[ $PAWL_TASK_ID = T1 ] || { ${gate.wait}; }; ${doTask}`, ...verify);
  await gate.reached();
  await merge(project);
  expect(marks(project)).toEqual([true, false]);
  gate.open();
  expect((await run).exitCode).toBe(0);
  await merge(project);
  expect(project.landed("main")).toEqual(["T1", "T2"]);
});
