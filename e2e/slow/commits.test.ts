import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { byAttempt } from "../support/by-attempt.ts";
import { createProject, doTask, planOf } from "../support/project.ts";

test("a secret is refused whatever the guard is set to, is said nowhere, and lands once accepted", async () => {
  const project = createProject({
    "prd.json": planOf([{ title: "Write settings.txt" }]),
    ".gitignore": "local.yml\n",
    "pawl.config.json": JSON.stringify({ copy: ["local.yml"], guard: "off" }),
  });
  project.write({ "local.yml": "password: made-up-walrus\n" });
  project.env.GH_TOKEN = "made-up-narwhal";
  project.git("init", "-q", "--bare", "../remote.git");
  project.git("remote", "add", "origin", "../remote.git");
  const script = `cp local.yml settings.txt; touch made-up-narwhal.txt
    cat local.yml; echo "Learned: use https://me:made-up-seal@git.example/a"`;

  const refused = await project.run(script, "--no-verify", "--push");
  expect(project.calls()).toEqual(["T1/1", "T1/2"]);
  expect(project.prompt("T1", 2)).toContain(
    "settings.txt holds a value from the copied file local.yml.",
  );
  expect(project.prompt("T1", 2)).toContain(
    "The name of [masked].txt holds a value from the variable GH_TOKEN.",
  );
  expect(refused.stdout + refused.stderr).toContain("--accept");
  const stored = execFileSync("find", [
    project.home,
    "-type",
    "f",
    "(",
    "-name",
    "pawl.db*",
    "-o",
    "-path",
    "*/runs/*",
    ")",
    "-exec",
    "cat",
    "{}",
    "+",
  ]);
  const pushed = project.git("-C", "../remote.git", "log", "-p", "--all");
  expect(pushed).toContain("blocked after attempt 2");
  const shown = await Promise.all([
    project.pawl("show", "T1", "--json"),
    project.pawl("diff", "T1"),
  ]);
  for (const { stdout } of shown)
    expect(stdout).toContain("Files that may hold a secret are left out");
  const printed = [refused, ...shown].map(({ stdout, stderr }) => stdout + stderr);
  for (const text of [...printed, stored.toString(), pushed])
    expect(text).not.toContain("made-up-");

  await project.pawl("retry", "T1", "--accept");
  const { exitCode, stderr } = await project.run(script, "--no-verify");
  expect(exitCode, stderr).toBe(0);
  expect(project.calls()).toHaveLength(2);
  expect(project.show("settings.txt")).toContain("made-up-walrus");
  expect(project.show("agent-progress.txt")).not.toContain("made-up-");
  expect((await project.status()).tasks[0].flags[0].message).toContain("GH_TOKEN");
});

test("a change does not land without the ignored file that it needs, and any other is flagged", async () => {
  const project = createProject({ "prd.json": planOf(1), ".gitignore": "lib/\n*.config.js\n" });
  const script = byAttempt(
    { "T1/1": `mkdir -p src/lib; echo 1 > src/lib/a.js; echo 'require("./lib/a")' > src/b.js` },
    `${doTask}; echo 2 > a.config.js; mkdir __pycache__; touch __pycache__/a.pyc`,
  );
  const { exitCode, stderr } = await project.run(script, "--verify", "true");

  expect(exitCode, stderr).toBe(0);
  const note = project.prompt("T1", 2);
  expect(note).toContain(
    "src/b.js refers to src/lib/a.js, which is ignored by `lib/` (.gitignore:1).",
  );
  expect(project.read(/Kept as (\S+)\./.exec(note)[1])).toBe("1\n");
  expect(project.filesOn().filter((file) => /src|pyc/.test(file))).toEqual([]);
  expect((await project.status()).tasks[0].flags).toEqual([
    {
      kind: "ignored",
      message: expect.stringContaining("a.config.js is ignored by `*.config.js`"),
    },
  ]);
});

test("a red rung's note names an ignored file, and output that a rung makes again lands", async () => {
  const project = createProject({ "prd.json": planOf(1), ".gitignore": "dist/\n" });
  const use = `mkdir dist; echo 1 > dist/a.js; echo 'require("./dist/a")' > main.js`;
  const script = byAttempt({ "T1/1": use }, `${use}; echo 'mkdir dist; touch dist/a.js' > make.sh`);
  const rung = "[ ! -e make.sh ] || sh make.sh; [ ! -e main.js ] || node main.js";
  const { exitCode, stderr } = await project.run(script, "--verify", rung);

  expect(exitCode, stderr).toBe(0);
  expect(project.prompt("T1", 2)).toContain("Cannot find module");
  expect(project.prompt("T1", 2)).toContain("dist/a.js is ignored by `dist/` (.gitignore:1).");
  expect(project.filesOn()).toContain("main.js");
});

test("a credential in git's configuration is neither committed nor said", async () => {
  const project = createProject({ "prd.json": planOf(1) });
  project.git("remote", "add", "origin", "https://sam:made-up-seal@git.invalid/a.git");
  project.git("config", "http.extraheader", "Authorization: Bearer made-up-walrus");
  const say = "git config http.extraheader";
  const script = byAttempt({ "T1/1": `git remote get-url origin > a.txt` }, `${doTask}; ${say}`);
  const { exitCode, stderr } = await project.run(script, "--verify", say);

  expect(exitCode, stderr).toBe(0);
  expect(project.prompt("T1", 2)).toContain("a.txt holds a value from your git configuration.");
  expect(project.show("agent-progress.txt")).toContain("Bearer [masked]");
  const stored = ["-type", "f", "(", "-name", "pawl.db*", "-o", "-path", "*/runs/*", ")"];
  const text = execFileSync("find", [project.home, ...stored, "-exec", "cat", "{}", "+"]);
  expect(text.toString()).not.toContain("made-up-");
});

test("a file of secrets is no goal, and a broken order is not quoted", async () => {
  const project = createProject({ "prd.json": planOf(1) });
  project.write({ ".env": "A=made-up-walrus\n", "prd.order.json": "made-up-walrus" });
  for (const args of [["--goal", ".env"], ["prd.json"]]) {
    const { stderr } = await project.run(doTask, ...args);
    expect(stderr).toMatch(/holds secrets|is not JSON/);
    expect(stderr).not.toContain("made-up");
  }
  expect(project.calls()).toEqual([]);
});
