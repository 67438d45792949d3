import { expect, test } from "vitest";
import { shippingProject } from "./support/shipping.ts";

// What people do to slices and to the base, which must neither be lost nor let other work slip out.

const byTask = { ship: { by: "task", auto: false } };
const lines = "1\n2\n3\n4\n5\n6\n7\n8\n9\n";

test("a task that takes back a part of another waits for it, and what is shipped is not done again", async () => {
  const { project, ship, merge, fetched } = await shippingProject(
    [
      "echo on > a/debug; echo shim > a/shim; echo 1 > a/1",
      "rm a/shim; echo 2 > b/2",
      "echo off > a/debug",
    ],
    { config: byTask, files: { "a/debug": "off\n" } },
  );
  await project.exits(1, "run", "--once");
  await ship();
  await project.exits(0, "run");
  expect(await ship()).toEqual(["T1 open", "T2 waiting for T1", "T3 waiting for T1"]);
  await merge("T1");
  expect(await ship()).toEqual(["T1 merged", "T2 open", "T3 open"]);
  expect([project.show("a/debug"), project.filesOn().includes("a/shim")]).toEqual(["off\n", false]);

  project.git("merge", "-q", fetched("main"));
  project.git("branch", "-D", "pawl/prd");
  expect((await project.exits(0, "run")).stderr).toContain("has shipped T1 to main");
  expect(project.calls().slice(3)).toEqual(["T2/1", "T3/1"]);
});

test("neither rejected work nor unpushed commits go out with what a merge has brought", async () => {
  const { project, ship, repository, merge, fetched, headOf } = await shippingProject(
    ["echo rejected >> a/f", "echo 2 > b/2", "sed -i s/1/one/ a/f"],
    { files: { "a/f": lines }, config: { ship: { by: "task", auto: false, maxOpen: 2 } } },
  );
  await project.exits(0, "run");
  await ship();
  await repository.close(1);
  project.git("mv", "a/f", "a/renamed");
  project.git("commit", "-qm", "Rename");
  project.git("push", "-q", "origin", "main");
  project.commit({ "c/private": "not for the forge\n" });
  await project.exits(0, "sync");
  await merge("T2");
  expect(await ship()).toEqual(["T1 closed", "T2 merged", "T3 open"]);
  expect(project.git("diff", "--name-only", fetched("main"), headOf("T3"))).toBe("a/renamed");
  expect(project.show("a/renamed", headOf("T3"))).toBe(lines.replace("1", "one"));
});

test("a person's own resolution of a conflict is never overwritten", async () => {
  const { project, ship, repository, owner, agent, sliceOf, headOf, fetched } =
    await shippingProject(["sed -i s/1/ours/ a/f"], { files: { "a/f": lines } });
  await project.exits(0, "run");
  await ship();
  await repository.commit("main", { "a/f": lines.replace("1", "base") });
  project.git("checkout", "-q", "--detach", headOf("T1"));
  project.git("merge", "-q", "-s", "ours", "--no-commit", fetched("main"));
  project.commit({ "a/f": lines.replace("1", "by hand") });
  const theirs = project.commit({ "a/f": `${lines.replace("1", "by hand")}more\n` });
  project.git("push", "-q", "origin", `HEAD:refs/heads/${sliceOf("T1").branch}`);
  project.git("checkout", "-q", "main");
  expect(await ship()).toEqual(["T1+added-1 open"]);
  expect(project.show("a/f")).toBe(`${lines.replace("1", "ours")}more\n`);

  agent("added-1-r1", "sed -i s/ours/OURS/ a/f");
  agent("sync-1", "sed -i '/^[<=>]/d' a/f");
  await repository.comment(1, owner, "/pawl shout");
  expect(await ship()).toEqual(["T1+added-1+added-1-r1 blocked"]);
  expect((await repository.comments(1)).at(-1)).toContain("overwriting a person's work in a/f");
  expect(headOf("T1")).toBe(theirs);
});

test("a person's push outlives a later rename, and is mended on the slice if it is red", async () => {
  const { project, ship, repository, agent, sliceOf, headOf } = await shippingProject(
    ["sed -i s/1/one/ a/f; echo ours > a/g", "mv a/f c/f"],
    {
      config: { ship: { by: "task", auto: false, maxOpen: 1 } },
      files: { "a/f": lines, "a/g": "old\n" },
    },
  );
  await project.exits(0, "run");
  await ship();
  const edited = `${lines.replace("1", "one")}by hand\n`;
  await repository.commit(sliceOf("T1").branch, { "a/f": edited });
  await ship();
  await repository.commit("main", { "a/g": "base\n" });
  agent("sync-1", "echo both > a/g");
  await ship();
  expect(["a/f", "a/g"].map((file) => project.show(file, headOf("T1")))).toEqual([
    edited,
    "both\n",
  ]);

  const red = await repository.commit(sliceOf("T1").branch, { "a/h": "needs a/helper\n" });
  agent("added-2", "echo needs a/helper > a/h; echo > a/helper");
  await ship();
  expect(project.git("diff", "--name-only", red, headOf("T1"))).toBe("a/helper");
  expect(project.git("rev-parse", `${headOf("T1")}^`)).toBe(red);
});

test("a refused push, rounds that run out and an undo all leave a way on", async () => {
  const { project, ship, repository, agent, headOf } = await shippingProject(["echo 1 > a/1"], {
    config: { ship: { rounds: 0, auto: false } },
  });
  const revise = async (id: string, script: string) => {
    agent(id, script);
    await project.exits(0, "revise", "T1", "Better");
    await project.exits(0, "run");
  };
  await project.exits(0, "run");
  await repository.api("POST", "branch_protections", { rule_name: "pawl/**" });
  await project.exits(4, "ship");
  await revise("T1-r1", "echo 2 > a/1");
  await repository.api("DELETE", `branch_protections/${encodeURIComponent("pawl/**")}`);
  expect(await ship()).toEqual(["T1+T1-r1 open"]);
  expect((await project.exits(64, "pr")).stderr).toContain("out for review already");

  await repository.status(headOf("T1"), "lint", "failure", "error");
  expect(await ship()).toEqual(["T1+T1-r1 blocked"]);
  await revise("T1-r2", "echo 3 > a/1");
  expect(await ship()).toEqual(["T1+T1-r1+T1-r2 open"]);

  await project.exits(0, "undo", "T1", "--skip");
  expect(await ship()).toEqual(["T1+T1-r1+T1-r2 closed"]);
  expect((await repository.comments(1)).at(-1)).toContain("taken back, so it can be closed");
});

test("a slice is blocked if it needs a closed one, goes on if that is reopened, ends if the base gets its work, and survives no rebase", async () => {
  const { project, ship, repository, owner, agent, merge } = await shippingProject([
    "echo 1 > a/1",
    "echo 2 > b/2",
    "echo 3 > c/3",
  ]);
  await project.exits(0, "run");
  await ship();
  await repository.close(2);
  agent("T1-r1", "echo needs b/2 > a/1");
  await repository.comment(1, owner, "/pawl again");
  expect(await ship()).toEqual(["T1+T1-r1 blocked", "T2 closed", "T3 open"]);

  const tip = project.git("rev-parse", "pawl/prd");
  project.git("branch", "-f", "pawl/prd", `${tip}~2`);
  expect((await project.exits(4, "ship")).stderr).toContain("was rewritten");
  project.git("branch", "-f", "pawl/prd", tip);

  await repository.commit("main", { "c/3": "3\n" });
  expect((await ship()).at(-1)).toBe("T3 merged");
  expect(await repository.comments(3)).toEqual([expect.stringContaining("another way")]);

  await repository.reopen(2);
  expect((await ship())[1]).toBe("T2 open");
  await repository.close(2);
  expect((await ship())[1]).toBe("T2 closed");
  await repository.reopen(2);
  await merge("T2");
  expect(await ship()).toEqual(["T1+T1-r1 open", "T2 merged", "T3 merged"]);
  expect((await project.exits(0, "status")).stdout).toMatch(/T2 +shipped/);
});

test("autoMerge is not asked for a slice that is red with one that it was asked for", async () => {
  const { project, ship, repository } = await shippingProject(
    ["echo needs c/old > a/1", "echo fine > a/1", "rm c/old"],
    { files: { "c/old": "old\n" }, config: { ship: { by: "task", auto: false, autoMerge: true } } },
  );
  await project.exits(0, "run");
  const { stderr } = await project.exits(0, "ship");
  expect(stderr).toContain("slice-3 will not merge by itself for now");
  const patient = { timeout: 60_000, interval: 500 };
  await expect.poll(() => ship(), patient).toEqual(["T1 merged", "T3+T2 merged"]);
  expect(await repository.pulls()).toHaveLength(2);
});
