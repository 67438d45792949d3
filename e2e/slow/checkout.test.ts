import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { createProject, doTask, planOf, verify } from "../support/project.ts";
import { snapshotCheckout } from "../support/snapshot.ts";

test("a dirty checkout is byte-identical afterwards, and none of its dirt lands", async () => {
  const project = createProject({
    "prd.json": planOf(2),
    ".gitignore": "*.local\n",
    "staged.txt": "old\n",
    "unstaged.txt": "old\n",
    "deleted.txt": "old\n",
    "touched.txt": "old\n",
  });
  project.write({ "README.md": "stashed\n" });
  project.git("stash", "-q");
  project.write({ "staged.txt": "staged\n", "added.txt": "added\n" });
  project.git("add", "staged.txt", "added.txt");
  project.write({
    "staged.txt": "staged, then edited\n",
    "unstaged.txt": "unstaged\n",
    "T1.txt": "mine, and untracked\n",
    "notes.local": "ignored\n",
  });
  fs.rmSync(path.join(project.dir, "deleted.txt"));
  // A stale time makes a careless `git status` rewrite the index.
  fs.utimesSync(path.join(project.dir, "touched.txt"), 1, 1);
  const before = snapshotCheckout(project);

  // As when Pawl is started from a git hook or alias.
  const { env } = project;
  Object.assign(env, {
    GIT_DIR: `${project.dir}/.git`,
    GIT_INDEX_FILE: `${project.dir}/.git/index`,
  });
  const { exitCode, stderr } = await project.run(
    `${doTask}; [ $PAWL_ATTEMPT != 1 ] || touch broken
    git add -A; git commit -qm "The agent's"; git clean -fdxq; git reset -q --hard`,
    ...verify,
  );
  for (const command of ["status", "diff", "logs", "tasks"]) await project.pawl(command);

  expect(exitCode, stderr).toBe(0);
  expect(snapshotCheckout(project)).toEqual(before);
  expect(stderr).toMatch(/Not committed, so not part of the run: .*staged\.txt/);
  expect(project.git("diff", "--name-only", "main", "pawl/prd").split("\n")).toEqual([
    "T1.txt",
    "T2.txt",
    "agent-progress.txt",
    "prd.json",
  ]);
  expect(project.show("T1.txt")).toBe("T1\n");
});

test("with no worktree there is no attempt", async () => {
  const project = createProject({ "prd.json": planOf(1) });
  project.write({ "../a-file": "" });
  project.env.PAWL_WORKTREES = `${project.scratch}/a-file`;
  const before = snapshotCheckout(project);
  const { exitCode, stderr } = await project.run(doTask, ...verify);
  expect(exitCode, stderr).toBe(4);
  expect(project.calls()).toEqual([]);
  expect(snapshotCheckout(project)).toEqual(before);
});

test("without a sandbox the user is told so once, and of an agent's change to the checkout", async () => {
  const project = createProject({ "prd.json": planOf(2), "mine.txt": "mine\n" });
  project.write({ "mine.txt": "edited\n", "untouched.txt": "new\n" });
  const stray = `cd '${project.dir}'; git checkout -q mine.txt; echo x > stray.txt`;
  const { stderr } = await project.run(`${doTask}; ${stray}`, ...verify);
  expect(stderr.match(/your full rights/g)).toHaveLength(1);
  expect(stderr).toContain(
    "Your checkout changed while an agent was working: stray.txt, mine.txt.",
  );
});

test("an agent's commit in the checkout is reported too", async () => {
  const project = createProject({ "prd.json": planOf(1) });
  const stray = `cd '${project.dir}'; echo x > stray.txt; git add .; git commit -qm stray`;
  const { stderr } = await project.run(`${doTask}; ${stray}`, ...verify);
  expect(stderr).toContain("Your checkout changed while an agent was working: HEAD (now");
});

test("so is exactly what it did to the checkout's branch, refs, configuration and hooks", async () => {
  const project = createProject({ "prd.json": planOf(1) });
  project.git("branch", "mine");
  project.write({ ".git/info/exclude": ".env\n", ".env": "A=1\n" });
  const stray = `cd '${project.dir}'; git switch -qc stray; git branch -qD mine; git tag v9
    git config http.extraHeader hunter2; git config user.name Bot; touch .git/hooks/pre-commit
    rm .env; echo '*.js' >> .git/info/exclude`;
  const { stderr } = await project.run(`${doTask}; ${stray}`, ...verify);
  expect(/agent was working: (.*)\. If that/.exec(stderr)?.[1].split(/(?<=\)), /)).toEqual([
    "HEAD (now on stray, was on main)",
    "branch stray (added)",
    "tag v9 (added)",
    "branch mine (removed)",
    "git config user.name (changed)",
    "git config http.extraheader (added)",
    "hook pre-commit (added)",
    ".git/info/exclude, .env (removed)",
  ]);
});
