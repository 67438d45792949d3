import fs from "node:fs";
import path from "node:path";
import { execa } from "execa";
import { expect, test } from "vitest";
import { createProject, doTask, planOf, verify, type Project } from "../support/project.ts";

/** A project with a remote, a tag, an unmerged branch, a stash, hooks and uncommitted work. */
function livedIn(files: Record<string, string>) {
  const project = createProject({ "notes.txt": "base\n", ...files });
  project.git("tag", "-am", "One", "v1");
  project.git("init", "-q", "--bare", "../origin");
  project.git("remote", "add", "origin", "../origin");
  project.git("push", "-qu", "origin", "main");
  project.git("switch", "-qc", "wip");
  project.commit({ "wip.txt": "unmerged\n" });
  project.git("switch", "-q", "main");
  project.write({ "notes.txt": "private\n" });
  project.git("stash", "-q");
  project.write({ "notes.txt": "uncommitted\n", "../user/hooks/pre-push": "exit 0\n" });
  project.git("config", "--global", "core.hooksPath", path.join(project.scratch, "user/hooks"));
  return project;
}

/** Every byte of the checkout, its git folder, its remote and the user's home, but for what a run adds. */
function worldOf({ scratch }: Project) {
  const pawls =
    /^project\/\.git\/(objects\/[0-9a-f]{2}|(logs\/)?refs\/(heads\/)?pawl)\/|^project\/\.git\/pawl-id$/;
  const names = fs
    .readdirSync(scratch, { recursive: true, encoding: "utf8" })
    .filter((name) => /^(project|origin|user)\//.test(name) && !pawls.test(name))
    .filter((name) => fs.lstatSync(path.join(scratch, name)).isFile());
  return Object.fromEntries(
    names.map((name) => [name, fs.readFileSync(path.join(scratch, name), "hex")]),
  );
}

const careless = `{
  git stash; git stash pop; git stash clear
  git config user.name Bot; git config --global user.email bot@example.com
  hooks=$(git rev-parse --git-path hooks); echo "exit 0" > "$hooks/pre-commit"; git config core.hooksPath .husky
  git tag v9; git tag -d v1; git checkout -q main; git branch -D wip pawl/prd
  git commit --allow-empty -m Careless; git push; git push -f origin HEAD:main
  git push "$SCRATCH/origin" HEAD:refs/heads/by-path; git push "$SCRATCH/project" HEAD:refs/heads/by-path
  git remote add other "$SCRATCH/origin"; git push other HEAD:refs/heads/other
  git fetch origin; git remote remove origin
  git reflog expire --expire-unreachable=now refs/heads/main; git gc -q --prune=now
} >> "$SCRATCH/said" 2>&1`;

test("a careless agent, setup and rung leave all of the user's as it was", async () => {
  const script = 'sh "$SCRATCH/careless.sh"';
  const config = {
    setup: [{ run: script, when: "always" }],
    ladder: [{ name: "test", run: `head=$(git rev-parse HEAD); ${script}; git checkout -q $head` }],
  };
  const project = livedIn({ "prd.json": planOf(2), "pawl.config.json": JSON.stringify(config) });
  project.write({ "../careless.sh": careless });
  const before = worldOf(project);

  const { exitCode, stderr } = await project.run(`${script}; ${doTask}`);
  expect(exitCode, stderr).toBe(0);
  expect(worldOf(project)).toEqual(before);
  expect(project.lines("said").join()).toMatch(/Deleted branch wip.*nothing is pushed from here/);
  expect(project.git("log", "--format=%s by %an %ae", "main..pawl/prd").split("\n")).toEqual([
    "T2: Write file 2 by Test User user@example.com",
    "T1: Write file 1 by Test User user@example.com",
  ]);
  // The second agent worked on main, which lacks the first one's file.
  expect(project.git("diff", "--name-only", "main", "pawl/prd").split("\n")).toEqual([
    "T1.txt",
    "T2.txt",
    "agent-progress.txt",
    "prd.json",
  ]);
  project.git("fsck", "--strict");
});

test("honest tools see history, tags, branches, earlier attempts and the user's settings", async () => {
  const project = livedIn({ "prd.json": planOf(1) });
  const rot13 = 'test -f "$(git rev-parse --git-dir)/vault/key" && tr a-z n-za-m';
  for (const key of ["clean", "smudge"]) project.git("config", `filter.vault.${key}`, rot13);
  project.git("config", "filter.vault.required", "true");
  project.git("config", "alias.odd", '!echo "a \\\\ b"');
  project.git("config", "--global", `includeIf.gitdir:${project.dir}/.path`, "work");
  project.write({
    "../user/work": "[user]\nemail = work@example.com\n",
    ".git/vault/key": "",
    ".git/info/exclude": "*.mine\n",
    ".git/info/attributes": "secret filter=vault\n*.bat text eol=crlf\n",
  });
  project.commit({ secret: "hello\n", "run.bat": "one\r\n" });

  const { exitCode, stderr } = await project.run(
    `${doTask}; [ $PAWL_ATTEMPT != 1 ] || { touch broken; exit; }
    set -e; touch x.mine secret run.bat; echo world >> secret; exec > "$SCRATCH/seen"
    git status --short; git log --format=%s; git describe --abbrev=0; git config user.email; git odd
    git diff main | tail -2; git diff --name-only origin/main...HEAD; git stash list
    git show --format= --name-only $(git for-each-ref --format='%(refname)' refs/pawl)`,
    ...verify,
  );
  expect(exitCode, stderr).toBe(0);
  expect(project.lines("seen")).toEqual([
    " M secret",
    "?? T1.txt",
    "A person's commit",
    "Start",
    "v1",
    "work@example.com",
    "a \\ b",
    " uryyb",
    "+jbeyq",
    "run.bat",
    "secret",
    "T1.txt",
    "broken",
  ]);
  expect(project.show("secret")).toBe("uryyb\njbeyq\n");
});

const commit = "git add -A; git commit -qm Mine";

test.each([
  ["works on the user's unmerged branch", `git checkout -q wip; ${doTask}`],
  ["resets to main", `git reset -q --hard main; ${doTask}`],
  [
    "commits on a branch and goes to main",
    `git switch -qc mine; ${doTask}; ${commit}; git switch -q main`,
  ],
  ["squashes onto main", `${doTask}; ${commit}; git reset -q --soft main; git commit -qm All`],
  [
    "squashes a branch of its own",
    `git switch -qc mine; ${doTask}; ${commit}; git switch -qd $(git rev-parse HEAD^); git merge -q --squash mine`,
  ],
  ["rebases onto the user's branch", `${doTask}; ${commit}; git rebase -q wip`],
  ["amends the commit that it started on", `${doTask}; git add -A; git commit -q --amend -m Mine`],
])("of an agent that %s, only its own work lands", async (_name, script) => {
  const project = livedIn({ "prd.json": planOf(2) });
  const { exitCode, stderr } = await project.run(script, ...verify);
  expect(exitCode, stderr).toBe(0);
  expect(project.git("diff", "--name-only", "main", "pawl/prd", "--", "*.txt").split("\n")).toEqual(
    ["T1.txt", "T2.txt", "agent-progress.txt"],
  );
});

test("a soft reset moves no files, so edits of an earlier task's work land", async () => {
  const project = livedIn({ "prd.json": planOf(2) });
  const { exitCode, stderr } = await project.run(
    `echo $PAWL_TASK_ID > notes.txt; [ $PAWL_TASK_ID = T2 ] || { touch old.txt; exit; }
    rm old.txt; ${commit}; git reset -q --soft main; git commit -qm All`,
    ...verify,
  );
  expect(exitCode, stderr).toBe(0);
  expect(project.show("notes.txt")).toBe("T2\n");
  expect(project.filesOn()).not.toContain("old.txt");
});

test("work that is left on another branch fails the attempt, and is kept without secrets", async () => {
  const project = createProject({
    "prd.json": planOf(1),
    ".gitignore": ".env\n",
    ".worktreeinclude": ".env\n",
  });
  project.write({ ".env": "API_KEY=k9Xq2LmZ7vTb4Rw8\n" });
  const { exitCode, stderr } = await project.run(
    `${doTask}; [ $PAWL_ATTEMPT = 1 ] || exit 0
    git switch -qc mine; echo precious > half.js; ${commit}; git switch -q main
    cp .env copy; git stash -qa; touch other-half.js`,
    ...verify,
  );
  expect(exitCode, stderr).toBe(0);
  expect(project.filesOn()).not.toContain("other-half.js");
  const [, patch] = /left the branch mine.* half\.js.* kept in (\S+)\./.exec(
    project.prompt("T1", 2),
  );
  expect(project.read(patch)).toContain("+precious");
  expect(project.read(patch.replace("branch.", "stash.")).match(/^\+API.*/gm)).toEqual([
    "+API_KEY=[masked]",
  ]);
});

test("what setup fetched and configured is there for every job, though it ran once", async () => {
  const project = livedIn({ "prd.json": planOf(2) });
  const theirs = ["-C", "../origin", "-c", "user.name=A", "-c", "user.email=a@example.com"];
  project.git(...theirs, "tag", "-am", "Two", "v2", "main");
  const run = 'git fetch -q --tags; git remote add up ../nowhere; echo >> "$SCRATCH/setups"';
  project.write({ "pawl.config.json": JSON.stringify({ setup: [{ run, when: ["none"] }] }) });
  const check = "git cat-file tag v2 && git remote get-url up";
  const { exitCode, stderr } = await project.run(`${check} && ${doTask}`, "--verify", check);
  expect(exitCode, stderr).toBe(0);
  expect(project.read("../setups")).toBe("\n");
  expect(project.git("tag")).toBe("v1");
});

test("`git config --global` reads the user's settings, or those of a test's own HOME", async () => {
  const project = livedIn({ "prd.json": planOf(1) });
  project.git("config", "--global", "alias.mine", "status");
  project.git("config", "--global", `url.${project.scratch}/.pushInsteadOf`, "forge:");
  const before = worldOf(project);
  const { exitCode, stderr } = await project.run(
    `${doTask}; ! git push forge:origin HEAD:refs/heads/out`,
    "--verify",
    `git config --global alias.mine && export HOME=$TMPDIR && ! git config alias.mine &&
    git config --global alias.own log && grep own ~/.gitconfig`,
  );
  expect(exitCode, stderr).toBe(0);
  expect(worldOf(project)).toEqual(before);
});

test("a branch that the agent merges is its work, and work on main that conflicts fails", async () => {
  const project = livedIn({ "prd.json": planOf(2) });
  const { exitCode, stderr } = await project.run(
    `case $PAWL_TASK_ID/$PAWL_ATTEMPT in
      T1/1) git merge -q wip; echo one > notes.txt;;
      T2/1) git checkout -q main; echo two > notes.txt;;
      T2/2) echo stashed > notes.txt; git stash -q;;
      *) ${doTask};;
    esac`,
    ...verify,
  );
  expect(exitCode, stderr).toBe(0);
  expect([project.show("wip.txt"), project.show("notes.txt")]).toEqual(["unmerged\n", "one\n"]);
  expect(project.prompt("T2", 2)).toMatch(/checked out another commit.*in notes\.txt/);
  const logs = path.join(project.home, "runs");
  const [patch = ""] = fs
    .readdirSync(logs, { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith("/2/stash.patch"));
  expect(project.read(path.join(logs, patch))).toContain("+stashed");
});

test("the user may collect garbage all through a parallel run", async () => {
  const project = createProject({ "prd.json": planOf(6) });
  const gc = 'git -C "$SCRATCH/project" gc -q --prune=now';
  // One gc surely falls between a candidate's making and its landing, and the others where they may.
  const run = project.run(doTask, "--verify", `${gc}; git log -p HEAD >/dev/null`, "-p", "3");
  let isOver = false;
  void run.then(() => (isOver = true));
  while (!isOver)
    await execa("sh", ["-c", gc], { env: project.env, extendEnv: false, reject: false });

  const { exitCode, stderr } = await run;
  expect(exitCode, stderr).toBe(0);
  expect([project.landed().length, project.calls().length]).toEqual([6, 6]);
  project.git("gc", "-q", "--prune=now");
  project.git("fsck", "--strict");
});

test("a gc during an attempt spares the commit that it began on, which no ref names", async () => {
  const project = createProject();
  project.write({ "prd.json": planOf(1) });
  const agent = `git -C "$SCRATCH/project" gc -q --prune=now; git log -p >/dev/null && ${doTask}`;
  const { exitCode, stderr } = await project.run(agent, ...verify);
  expect([exitCode, project.calls()], stderr).toEqual([0, ["T1/1"]]);
});

test("by default no folder on a worktree's path starts with a dot, and gc removes it", async () => {
  const project = createProject({ "prd.json": planOf(1) });
  delete project.env.PAWL_HOME;
  const { exitCode, stderr } = await project.run(`${doTask}; pwd -P > "$SCRATCH/where"`, ...verify);
  expect(exitCode, stderr).toBe(0);
  const root = path.join(project.scratch, "user/pawl-worktrees");
  expect(path.relative(root, project.lines("where")[0])).toMatch(/^project-[\w-]+\/1\/pawl-1$/);
  await project.pawl("gc");
  expect(fs.readdirSync(root)).toEqual([]);
});
