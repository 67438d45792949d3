import { expect, test } from "vitest";
import { createGate } from "../support/gate.ts";
import { createFolder, createProject, doTask, verify } from "../support/project.ts";
import { addProject, startServer } from "../support/server.ts";

const task = (id: string, status = "To Do", needs = "") =>
  `---\nid: ${id}\ntitle: Write ${id}\nstatus: ${status}\ndependencies: [${needs}]\n---\n\nAs agreed.\n`;
const branch = "pawl/tasks";

test("a folder is followed while it runs, and its marks survive an agent, undo, sync and merge", async () => {
  const project = createProject({
    "tasks/a.md": task("A"),
    "tasks/b.md": task("B", "To Do", "A"),
    "tasks/later.md": task("L", "Deferred"),
  });
  const gate = createGate(project, "first");
  const meddle = "for file in tasks/*.md; do echo meddled >> $file; done; echo x > tasks/9-new.md";
  const agent = `[ $PAWL_TASK_ID != A ] || { ${gate.wait}; }; ${meddle}; ${doTask}`;
  const run = project.run(agent, "tasks", ...verify);
  await gate.reached();
  project.write({ "tasks/c.md": task("C"), "tasks/d.md": task("D", "To Do", "L") });
  gate.open();
  const { exitCode, stderr } = await run;
  expect(stderr).toContain("D waits for L, which is deferred.");
  expect(stderr).not.toContain("Your checkout changed");
  expect([exitCode, (await project.status()).reason]).toEqual([2, "deferred"]);
  expect(project.landed(branch)).toEqual(["A", "B", "C"]);
  expect(project.show("tasks/c.md", branch)).toBe(task("C", "Done"));
  expect(project.filesOn(branch)).not.toContain("tasks/9-new.md");
  // If the marks were shipped, their folder would name the slice.
  const { stdout } = await project.exits(0, "ship", "--dry-run", "--by", "dir", "--json");
  expect(JSON.parse(stdout).slices).toMatchObject([{ group: ".", tasks: ["A", "B", "C"] }]);

  await project.exits(0, "undo", "C");
  expect(project.show("tasks/c.md", branch)).toBe(task("C"));
  // Each edit is next to a mark, so git alone would call it a conflict.
  project.commit({ "tasks/a.md": task("A", "In Progress"), "tasks/later.md": task("L") });
  await project.exits(0, "sync");
  expect(project.show("tasks/a.md", branch)).toBe(task("A", "Done"));
  await project.exits(0, "resume");

  project.git("rm", "-q", "tasks/later.md");
  project.commit({ "tasks/b.md": task("B", "To Do"), "tasks/d.md": task("D") });
  await project.exits(0, "merge");
  for (const id of ["A", "B", "C", "D"])
    expect(project.read(`tasks/${id.toLowerCase()}.md`)).toBe(task(id, "Done"));
  expect(project.filesOn("main")).not.toContain("tasks/later.md");
  expect(project.git("status", "--porcelain")).toBe("");
});

test("the server runs the base's folder if its checkout is behind", async () => {
  const host = createFolder();
  const project = await addProject(host, "shop", { "tasks/a.md": task("A") });
  project.git("clone", "-q", "--bare", ".", "../origin.git");
  project.git("remote", "add", "origin", "../origin.git");
  project.commit({ "tasks/b.md": task("B") });
  project.git("push", "-q", "origin", "main");
  project.git("reset", "-q", "--hard", "HEAD^");
  const { client, reaches } = await startServer(host);
  const { id } = await client.startRun({
    project: "shop",
    plan: "tasks",
    options: { base: "main" },
  });
  await reaches(id, "complete");
  expect(project.landed(branch)).toEqual(["A", "B"]);
  expect(project.show("tasks/b.md", branch)).toBe(task("B", "Done"));
});

test("a sprint's story is found in a file of epics of any name", async () => {
  const sprint = "out/implementation-artifacts/sprint-status.yaml";
  const project = createProject({
    [sprint]: "development_status:\n  4-1-gift-cards: backlog\n",
    "out/planning-artifacts/epics-money.md": "### Story 4.1: Gift cards\n\nKeep a balance.\n",
  });
  const { stdout } = await project.pawl("tasks", sprint, "--json");
  expect(JSON.parse(stdout).tasks[0].description).toContain("Keep a balance.");
});
