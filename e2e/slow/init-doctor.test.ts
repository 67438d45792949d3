import fs from "node:fs";
import path from "node:path";
import { execa } from "execa";
import { expect, test } from "vitest";
import { prettier } from "../support/programs.ts";
import {
  cli,
  createFolder,
  createProject,
  doTask,
  planOf,
  verify,
  type Project,
} from "../support/project.ts";

const scripts = { lint: "eslint .", test: "vitest run", prepare: "node generate.js" };
const manifest = (indent: string) =>
  `${JSON.stringify({ scripts, devDependencies: { vitest: "4" } }, null, indent)}\n`;
const ready = { agentCommand: 'touch "$SCRATCH/started"', ladder: [{ name: "a", run: "true" }] };

async function doctor(project: Project, ...args: string[]) {
  const { stdout, exitCode } = await project.pawl("doctor", "--json", ...args);
  const { findings }: { findings: Record<string, string>[] } = JSON.parse(stdout);
  const subjects = (level: string) =>
    findings.filter((finding) => finding.level === level).map((finding) => finding.subject);
  return { exitCode, findings, problems: subjects("problem"), warnings: subjects("warning") };
}

test.each<[string, Record<string, string>]>([
  ["nothing to detect", {}],
  ["an npm project", { "package.json": manifest("  "), "package-lock.json": "{}\n" }],
  ["a project that uses tabs", { "package.json": manifest("\t"), ".prettierrc": "useTabs: true" }],
])("init writes one file that Prettier and Pawl accept: %s", async (_name, files) => {
  const project = createProject({ ...files, "prd.json": planOf(1) });
  const preview = async () =>
    JSON.parse((await project.run(doTask, "--dry-run", "--json")).stdout) as object;
  const detected = await preview();
  fs.rmSync(project.home, { recursive: true });

  const { exitCode, stderr } = await project.pawl("init");
  expect(exitCode).toBe(0);
  expect(stderr).toMatch(/Next: pawl doctor$/);
  expect(project.git("status", "--porcelain", "--ignored")).toBe("?? pawl.config.json");
  expect(fs.existsSync(project.home)).toBe(false);
  const formatted = await execa("sh", ["-c", `${prettier} pawl.config.json`], { cwd: project.dir });
  expect(project.read("pawl.config.json")).toBe(`${formatted.stdout}\n`);
  expect(await preview()).toEqual(detected);
});

test("init reads uncommitted files, and overwrites only with --force", async () => {
  const project = createProject({ "pawl.config.json": "{}\n", "src/a": "" });
  project.write({ "package.json": manifest("  ") });
  const refused = await project.pawl("-C", "src", "init");
  expect([refused.exitCode, project.read("pawl.config.json")]).toEqual([64, "{}\n"]);
  expect(refused.stderr).toContain("--force");

  const { stdout } = await project.pawl("-C", "src", "init", "--force", "--json");
  expect(JSON.parse(stdout).ladder).toMatchObject([{ name: "lint" }, { name: "test" }]);
  expect(project.read("pawl.config.json")).toContain('"run": "npm run lint"');
});

test("init and verify go by no file that git ignores, since no worktree has it", async () => {
  const project = createProject({
    "package.json": JSON.stringify({
      scripts: { lint: "no-such-linter ." },
      devDependencies: { a: "1" },
    }),
    ".gitignore": "package-lock.json\n/local\n",
  });
  project.write({ "package-lock.json": "{}\n", "local/package.json": manifest("  ") });
  const install = "npm install --no-package-lock --no-audit --no-fund";

  const verified = await project.pawl("verify");
  expect(verified.exitCode).toBe(4);
  expect(verified.stdout).toContain(`To set it up: ${install}\n`);
  const { stdout } = await project.pawl("init", "--json");
  expect(JSON.parse(stdout)).toMatchObject({ setup: [install], ladder: [{ name: "lint" }] });
});

test("doctor takes a tracker for a plan, and warns of a `watch` that cannot be followed", async () => {
  const config = { ...ready, watch: "linear:pawl", sandbox: false };
  const project = createProject({ "pawl.config.json": JSON.stringify(config) });
  const noKey = (subject: string, level: string) =>
    expect.objectContaining({ subject, level, message: expect.stringContaining("LINEAR_API_KEY") });

  const watching = await doctor(project);
  expect(watching.exitCode).toBe(0);
  expect(watching.findings).toContainEqual(noKey("watch", "warning"));
  expect((await doctor(project, "linear:pawl")).findings).toContainEqual(noKey("plan", "problem"));

  // Whether it starts depends on the machine.
  project.write({ "pawl.config.json": JSON.stringify(ready) });
  const { findings } = await doctor(project, "linear:pawl");
  expect(findings.map(({ subject }) => subject)).toContain("sandbox");
});

test("doctor passes a sound project and starts no agent", async () => {
  const project = createProject({
    "prd.json": planOf(1),
    "pawl.config.json": JSON.stringify(ready),
  });
  const { exitCode, stdout } = await project.pawl("doctor");
  expect(exitCode, stdout).toBe(0);
  expect(stdout).toMatch(/No problems\.\n\nNext: pawl run$/);
  expect(fs.existsSync(path.join(project.scratch, "started"))).toBe(false);
  expect(project.git("branch", "--list", "pawl/*")).toBe("");
});

test("doctor only warns of a missing plan, identity or .env", async () => {
  const project = createProject({ "pawl.config.json": JSON.stringify(ready) });
  project.write({ ".env": "A=1", "../user/.gitconfig": "[user]\nuseConfigOnly = true\n" });
  const { exitCode, warnings } = await doctor(project);
  expect(exitCode).toBe(0);
  expect(warnings).toEqual(expect.arrayContaining(["identity", "plan", "copy"]));
  expect((await project.pawl("doctor")).stdout).toMatch(/Next: pawl plan "…"$/);
});

test("doctor names every problem at once, each with its cure", async () => {
  const config = { setup: "no-such-installer", ladder: [{ name: "a", run: "no-such-check -x" }] };
  const project = createProject({ "prd.json": "{", "pawl.config.json": JSON.stringify(config) });
  project.commit({ ".gitattributes": "*.bin filter=lfs\n" });
  project.git("config", "commit.gpgsign", "true");
  project.git("config", "gpg.program", "false");
  project.write({ "../pawl-home/pawl.db": "not a database, and long enough to tell".repeat(99) });
  const { exitCode, problems, findings } = await doctor(project);
  expect(exitCode).toBe(4);
  expect(problems).toEqual(["home", "signing", "git-lfs", "plan", "agent", "setup", "ladder"]);
  expect(findings.filter(({ level, cure }) => level === "problem" && !cure)).toEqual([]);
});

test("doctor finds a missing repository, a bad configuration and a missing ladder", async () => {
  expect(await doctor(createFolder())).toMatchObject({ exitCode: 4, problems: ["repository"] });
  const project = createProject({ "pawl.config.json": '{"atempts": 1}', "package.json": "{}" });
  expect((await doctor(project)).problems).toEqual(["config"]);
  project.write({ "pawl.config.json": '{"agentCommand": "true"}' });
  expect((await doctor(project)).problems).toEqual(["ladder"]);
});

test("doctor counts the flags that a run has kept", async () => {
  const project = createProject({ "prd.json": planOf(2), "package.json": "{}" });
  expect((await doctor(project)).problems).toEqual(["agent", "ladder"]);
  await project.run(doTask, ...verify, "--once");
  expect(await doctor(project)).toMatchObject({ exitCode: 0, problems: [] });
});

test("native Windows is pointed to WSL", async () => {
  const { env } = createFolder();
  const windows = 'data:text/javascript,Object.defineProperty(process,"platform",{value:"win32"})';
  const { exitCode, stderr } = await execa(process.execPath, ["--import", windows, cli, "status"], {
    env,
    extendEnv: false,
    reject: false,
  });
  expect(exitCode).toBe(4);
  expect(stderr).toContain("WSL");
});
