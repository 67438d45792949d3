import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { createGate, until } from "../support/gate.ts";
import { isRunning } from "../support/processes.ts";
import { createProject, doTask, planOf, verify, type Project } from "../support/project.ts";
import { safePath } from "../support/safe-path.ts";
import { snapshotCheckout } from "../support/snapshot.ts";

const crlf = (text: string) => text.replaceAll("\n", "\r\n");
const done = planOf([{ passes: true }]);

/** Each gives the folder to start in. */
const places: Record<string, (project: Project) => string> = {
  "a subfolder": () => "src",
  "a detached HEAD"(project) {
    project.git("switch", "-q", "--detach");
    return ".";
  },
  "a shallow clone"(project) {
    project.git("clone", "-q", "--depth=1", `file://${project.dir}`, "../shallow");
    return "../shallow";
  },
  "a partial clone"(project) {
    project.git("config", "uploadpack.allowFilter", "true");
    project.git(
      "clone",
      "-q",
      "--filter=blob:none",
      "--sparse",
      `file://${project.dir}`,
      "../part",
    );
    project.git("-C", "../part", "sparse-checkout", "set", "docs");
    return "../part";
  },
  "a linked worktree"(project) {
    project.git("worktree", "add", "-q", "../linked");
    return "../linked";
  },
  "a worktree of a bare repository"(project) {
    project.git("clone", "-q", "--bare", ".", "../bare.git");
    project.git("-C", "../bare.git", "worktree", "add", "-q", "../linked", "main");
    return "../linked";
  },
  "a sparse checkout"(project) {
    project.git("sparse-checkout", "set", "--sparse-index", "docs");
    return ".";
  },
};

test.each(Object.keys(places))("runs, resumes and merges in %s", async (place) => {
  const project = createProject({ "prd.json": planOf(2) });
  project.commit({ "src/main.js": "old\n" });
  const dir = places[place](project);
  const git = (...args: string[]) => project.git("-C", dir, ...args);
  const agent = `test -z "$(git status -s)" && git log -p >/dev/null && ${doTask} && echo new | tee -a src/main.js > src/new.js`;
  await project.run(agent, "-C", dir, "--verify", "grep old src/main.js", "--once");
  const { exitCode, stderr } = await project.pawl("run", "-C", dir);

  expect(exitCode, stderr).toBe(0);
  expect(project.calls()).toEqual(["T1/1", "T2/1"]);
  expect(git("show", "pawl/prd:src/main.js")).toBe("old\nnew\nnew");
  expect(git("rev-list", "--count", "HEAD..pawl/prd")).toBe("2");

  if (place === "a detached HEAD") git("switch", "-q", "main");
  const merged = await project.pawl("merge", "-C", dir);
  expect(merged.exitCode, merged.stderr).toBe(0);
  expect([git("diff", "HEAD", "pawl/prd"), git("status", "-s")]).toEqual(["", ""]);
  expect(fs.existsSync(path.resolve(project.dir, git("rev-parse", "--show-toplevel"), "src"))).toBe(
    !/sparse|partial/.test(place),
  );
});

test("paths may have spaces and any letters", async () => {
  const project = createProject({ "плани/my plan.json": planOf(1), "a b/é.txt": "" }, "mön projet");
  project.env.PAWL_HOME = path.join(project.scratch, "家 dir");
  const { exitCode, stderr } = await project.run(
    `test -s "$PAWL_PROMPT_FILE" && echo new | tee "a b/é.txt" > '日本 "x".txt'`,
    "плани/my plan.json",
    "--verify",
    'cat "$PAWL_CHANGED" >> "$SCRATCH/changed"',
  );
  expect(exitCode, stderr).toBe(0);
  const { branch } = await project.status();
  expect(project.show("плани/my plan.json", branch)).toBe(done);
  expect(project.lines("changed")).toEqual(expect.arrayContaining(["a b/é.txt", '日本 "x".txt']));
});

describe("line ends", () => {
  test.each([
    ["LF", (text: string) => text],
    ["CRLF", crlf],
  ])("under autocrlf a plan that is stored with %s stays so", async (_, stored) => {
    const project = createProject({
      "prd.json": stored(planOf(1)),
      "agent-progress.txt": stored("Old\n"),
    });
    project.git("config", "core.autocrlf", "true");
    project.write({ "prd.json": crlf(planOf(1)) });
    const { exitCode, stderr } = await project.run(
      "printf 'new\\r\\n' > new.txt",
      "--verify",
      // A formatter that changes nothing but line ends has changed nothing that git stores.
      "echo '# Sample' > README.md",
    );
    expect(exitCode, stderr).toBe(0);
    expect(project.show("prd.json")).toBe(stored(done));
    expect(project.show("new.txt")).toBe("new\n");
    const log = project.show("agent-progress.txt");
    expect(log).toBe(stored(log.replaceAll("\r", "")));
  });

  test("a file that was committed against .gitattributes is nobody's edit", async () => {
    const project = createProject({ "prd.json": planOf(1), "old.txt": "old\r\n" });
    project.commit({ ".gitattributes": "*.txt text\n" });
    const { exitCode, stderr } = await project.run(
      `${doTask}; touch old.txt`,
      "--verify",
      "touch old.txt",
    );
    expect(exitCode, stderr).toBe(0);
    expect(project.show("old.txt")).toBe("old\r\n");
  });

  test("the rungs see files as a fresh clone would have them", async () => {
    const project = createProject({ "prd.json": planOf(2), "old.bat": "old\n" });
    const { exitCode, stderr } = await project.run(
      `echo '*.bat eol=crlf' > .gitattributes; echo new > $PAWL_TASK_ID.bat`,
      "--verify",
      `echo $(cat *.bat | tr '\\r' R) >> "$SCRATCH/seen"`,
    );
    expect(exitCode, stderr).toBe(0);
    expect(project.lines("seen")).toEqual(["old", "newR oldR", "newR newR oldR"]);
  });
});

test("bookkeeping keeps an executable plan executable, and a linked log a link", async () => {
  const project = createProject({ "prd.json": planOf(1), "notes/log.txt": "Old\n" });
  fs.chmodSync(path.join(project.dir, "prd.json"), 0o755);
  fs.symlinkSync("notes/log.txt", path.join(project.dir, "progress.txt"));
  project.git("add", "-A");
  project.git("commit", "-qm", "Link the log");
  expect((await project.run(doTask, ...verify)).exitCode).toBe(0);
  const modes = ["ls-tree", "--format=%(objectmode)", "pawl/prd", "prd.json", "progress.txt"];
  expect(project.git(...modes)).toBe("100755\n120000");
  expect(project.show("notes/log.txt")).toMatch(/^Old\n\n## T1/);
});

test("with no git identity, the commits are from Pawl", async () => {
  const project = createProject({ "prd.json": planOf(1) });
  project.write({ "../user/.gitconfig": "[user]\nuseConfigOnly = true\n" });
  const { exitCode, stderr } = await project.run(doTask, ...verify);
  expect(exitCode, stderr).toBe(0);
  expect(stderr).toContain("no user.name");
  expect(project.git("log", "-1", "--format=%an %cn", "pawl/prd")).toBe("Pawl Pawl");
});

describe("commit.gpgsign", () => {
  function signingProject(passphrase: string) {
    const project = createProject({ "prd.json": planOf(1) });
    const key = path.join(project.scratch, "key");
    execFileSync("ssh-keygen", ["-q", "-t", "ed25519", "-N", passphrase, "-f", key]);
    project.write({ "../signers": `user@example.com ${project.read(`${key}.pub`)}` });
    project.git("config", "commit.gpgsign", "true");
    project.git("config", "gpg.format", "ssh");
    project.git("config", "gpg.ssh.allowedSignersFile", path.join(project.scratch, "signers"));
    project.git("config", "user.signingKey", key);
    return project;
  }

  test("is honoured", async () => {
    const project = signingProject("");
    expect((await project.run(doTask, ...verify)).exitCode).toBe(0);
    expect(project.git("log", "--format=%G?", "main..pawl/prd")).toBe("G");
  });

  test("a prompt that nobody answers stops the run before any agent", async () => {
    const project = signingProject("a passphrase");
    const prompt = createGate(project);
    project.env.SSH_ASKPASS = path.join(project.scratch, "askpass");
    project.env.SSH_ASKPASS_REQUIRE = "force";
    fs.writeFileSync(project.env.SSH_ASKPASS, `#!/bin/sh\n${prompt.wait}\n`, { mode: 0o755 });
    const { exitCode, stderr } = await project.run(doTask, ...verify);
    expect(exitCode).toBe(4);
    expect(stderr).toMatch(/could not sign[^]*no answer[^]*ssh-agent/);
    expect(project.calls()).toEqual([]);
    const pid = await prompt.reached();
    await until(() => !isRunning(pid));
  });
});

test("a project that uses LFS is refused without git-lfs, or without its filters", async () => {
  const project = createProject({
    "prd.json": planOf(1),
    ".gitattributes": "# *.bin filter=lfs\n",
  });
  project.env.PATH = safePath("git-lfs");
  expect((await project.run(doTask, ...verify, "--dry-run")).exitCode).toBe(0);

  project.commit({ "assets/.gitattributes": "*.bin filter=lfs diff=lfs merge=lfs -text\n" });
  const missing = await project.run(doTask, ...verify);
  expect(missing.exitCode).toBe(4);
  expect(missing.stderr).toContain("git-lfs is not installed");

  fs.writeFileSync(path.join(project.scratch, "git-lfs"), "#!/bin/sh\n", { mode: 0o755 });
  project.env.PATH += path.delimiter + project.scratch;
  const unset = await project.run(doTask, ...verify);
  expect(unset.exitCode).toBe(4);
  expect(unset.stderr).toContain("filters are not set up");
  expect(project.calls()).toEqual([]);
});

test("a run branch that is checked out mid-run is not moved, and the work is not redone", async () => {
  const project = createProject({ "prd.json": planOf(1) });
  const gate = createGate(project);
  const running = project.run(doTask, "--verify", `if [ -e T1.txt ]; then ${gate.wait}; fi`);
  await gate.reached();
  project.git("switch", "-q", "pawl/prd");
  const before = snapshotCheckout(project);
  gate.open();
  expect(await running).toMatchObject({
    exitCode: 4,
    stderr: expect.stringContaining("is checked out"),
  });
  expect([snapshotCheckout(project), project.landed()]).toEqual([before, []]);

  project.git("switch", "-q", "main");
  expect((await project.pawl("run")).exitCode).toBe(0);
  expect([project.landed(), project.calls()]).toEqual([["T1"], ["T1/1"]]);
});

test("Pawl's own git calls run no hooks", async () => {
  const project = createProject({ "prd.json": planOf(1) });
  project.git("init", "-q", "--bare", "../remote.git");
  project.git("remote", "add", "origin", "../remote.git");
  const hooks =
    "pre-commit prepare-commit-msg post-commit post-checkout post-merge pre-push post-index-change reference-transaction";
  fs.mkdirSync(path.join(project.dir, ".git/hooks"), { recursive: true });
  for (const hook of hooks.split(" ")) {
    const script = `#!/bin/sh\necho ${hook} >> "$SCRATCH/hooks"\n`;
    fs.writeFileSync(path.join(project.dir, ".git/hooks", hook), script, { mode: 0o755 });
  }
  expect((await project.run(doTask, ...verify, "--push")).exitCode).toBe(0);
  expect((await project.pawl("merge")).exitCode).toBe(0);
  expect((await project.pawl("gc")).exitCode).toBe(0);
  expect(project.lines("hooks")).toEqual([]);

  project.commit({ "by-hand.txt": "" });
  expect(project.lines("hooks")).toContain("pre-commit");
});

describe("files that git cannot take", () => {
  test("are made readable", async () => {
    const project = createProject({ "prd.json": planOf(2) });
    const { exitCode, stderr } = await project.run(
      `mkdir $PAWL_TASK_ID; cd $PAWL_TASK_ID; echo new > file
      case $PAWL_TASK_ID in T1) chmod 0 file ;; T2) chmod 0 . ;; esac`,
      "--verify",
      "cat README.md",
    );
    expect(exitCode, stderr).toBe(0);
    expect([project.show("T1/file"), project.show("T2/file")]).toEqual(["new\n", "new\n"]);
  });

  test("or else set aside, and the next attempt has its worktree", async () => {
    const project = createProject({
      "prd.json": planOf(1),
      ".gitattributes": "*.wide working-tree-encoding=UTF-16\n",
    });
    const agent = `pwd >> "$SCRATCH/where"; ${doTask}; [ $PAWL_ATTEMPT != 1 ] || echo new > not.wide`;
    const { exitCode, stderr } = await project.run(agent, ...verify);
    expect(exitCode, stderr).toBe(0);
    const kept = /files are kept in (.+)\./.exec(stderr)[1];
    expect([project.read(`${kept}/T1.txt`), project.read(`${kept}/not.wide`)]).toEqual([
      "T1\n",
      "new\n",
    ]);
    expect(project.prompt("T1", 2)).toContain("not.wide");
    expect(new Set(project.lines("where")).size).toBe(1);

    // Like a tool's cache, which only its owner's `chmod` lets go of.
    project.write({ [`${kept}/locked/file`]: "" });
    fs.chmodSync(`${kept}/locked`, 0o500);
    await project.pawl("merge");
    expect((await project.pawl("gc")).exitCode).toBe(0);
    expect(fs.existsSync(kept)).toBe(false);
  });
});
