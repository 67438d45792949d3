import { execFileSync } from "node:child_process";
import path from "node:path";
import { expect, test } from "vitest";
import { createProject, doTask, planOf, verify } from "../support/project.ts";

test("lands one commit per task, and each passes the ladder by itself", async () => {
  const project = createProject({
    "prd.json": planOf(3),
    "check.sh":
      'for list in *.needs; do [ ! -e "$list" ] || test -e "$(cat "$list")" || exit 1; done',
  });
  // The first try at T2 needs a file that only T3 brings.
  const { exitCode, stdout, stderr } = await project.run(
    `${doTask}
    echo "$PAWL_TASK_ID.txt" > "$PAWL_TASK_ID.needs"
    if [ "$PAWL_TASK_ID/$PAWL_ATTEMPT" = T2/1 ]; then echo T3.txt > T2.needs; touch litter; fi`,
    "--verify",
    "sh check.sh",
  );

  expect(exitCode, stderr).toBe(0);
  expect(project.calls()).toEqual(["T1/1", "T2/1", "T2/2", "T3/1"]);
  expect(project.landed()).toEqual(["T1", "T2", "T3"]);
  expect(project.filesOn()).not.toContain("litter");

  const status = await project.status();
  const commits = project.git("rev-list", "--reverse", "main..pawl/prd").split("\n");
  expect(status.tasks.map((task) => task.commit)).toEqual(commits);
  for (const [index, commit] of commits.entries()) {
    const id = `T${index + 1}`;
    const cwd = path.join(project.scratch, id);
    project.git("clone", "-q", ".", cwd);
    project.git("-C", cwd, "checkout", "-q", commit);
    expect(() => execFileSync("sh", ["check.sh"], { cwd })).not.toThrow();
    expect(project.git("show", "--format=", "--name-only", commit).split("\n")).toEqual([
      `${id}.needs`,
      `${id}.txt`,
      "agent-progress.txt",
      "prd.json",
    ]);
    const format = "--format=%an <%ae> %(trailers:key=Pawl-Run,valueonly)";
    expect(project.git("log", "-1", format, commit)).toBe(
      `Test User <user@example.com> ${status.id}`,
    );
    expect(stderr).toContain(commit.slice(0, 7));
  }

  // The failed attempt is thrown away, but not lost.
  expect(project.git("log", "--glob=refs/pawl/*/t2-*", "--name-only")).toContain("litter");
  expect(stdout).toBe("");
  expect(stderr).toMatch(/Next: pawl merge$/);
});

test("goes by dependencies, then priority, then file order", async () => {
  const project = createProject({
    "prd.json": planOf([
      { priority: 1, dependsOn: ["T4"] },
      { priority: 3 },
      { priority: 3 },
      { priority: 2 },
      { priority: 1, passes: true },
    ]),
  });
  await project.run(doTask, ...verify);
  expect(project.calls()).toEqual(["T4/1", "T1/1", "T2/1", "T3/1"]);
  expect(project.landed()).toEqual(["T4", "T1", "T2", "T3"]);
});

test("runs none of the repository's hooks", async () => {
  const project = createProject({ "prd.json": planOf(1) });
  for (const hook of ["pre-commit", "post-checkout", "reference-transaction"]) {
    project.write({
      [`.git/hooks/${hook}`]: `#!/bin/sh\necho ${hook} >> "$SCRATCH/hooks"; exit 1`,
    });
    execFileSync("chmod", ["+x", path.join(project.dir, ".git/hooks", hook)]);
  }
  const { exitCode, stderr } = await project.run(doTask, ...verify);
  expect(exitCode, stderr).toBe(0);
  expect(project.lines("hooks")).toEqual([]);
});
