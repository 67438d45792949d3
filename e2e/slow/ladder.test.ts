import { expect, test } from "vitest";
import { prettier } from "../support/programs.ts";
import {
  createFolder,
  createProject,
  doTask,
  offlineNpmrc,
  planOf,
  verify,
} from "../support/project.ts";

const record = (name: string) => `echo "${name} $PAWL_TASK_ID/$PAWL_ATTEMPT" >> "$SCRATCH/rungs"`;

test("climbs the base first, stops at the first red rung and adds a task's own", async () => {
  const project = createProject({ "prd.json": planOf([{ verify: [record("own")] }, {}]) });
  await project.run(
    `${doTask}; [ $PAWL_TASK_ID/$PAWL_ATTEMPT != T1/1 ] || touch broken`,
    "--verify",
    `${record("first")}; test ! -e broken`,
    "--verify",
    record("second"),
  );
  expect(project.lines("rungs")).toEqual([
    "first /0",
    "second /0",
    "own T1/0",
    "first T1/1",
    // It names no file, so it is asked whether the bookkeeping is the cause.
    "first T1/1",
    "first T1/2",
    "second T1/2",
    "own T1/2",
    "first T2/1",
    "second T2/1",
  ]);
});

test("takes --verify, else `ladder`, else the package's scripts, cheapest first", async () => {
  const names = ["build", "test", "typecheck", "lint", "format:check", "deploy"];
  const scripts = Object.fromEntries(names.map((name) => [name, "node check.js"]));
  const project = createProject({
    "prd.json": planOf(1),
    "package.json": JSON.stringify({ scripts }),
  });
  const ladder = async (...args: string[]) => {
    const { stdout } = await project.run(doTask, "--dry-run", "--json", ...args);
    return JSON.parse(stdout).ladder.map((rung) => rung.run.split(" ").at(-1));
  };
  expect(await ladder()).toEqual(["format:check", "lint", "typecheck", "test", "build"]);
  project.write({ "pawl.config.json": '{"ladder": [{"name": "mine", "run": "from-file"}]}' });
  expect(await ladder()).toEqual(["from-file"]);
  expect(await ladder("--verify", "from-flag")).toEqual(["from-flag"]);
});

test("a rung that edits tracked files has not verified the commit", async () => {
  const project = createProject({ "prd.json": planOf(1), "code.txt": "tidy\n" });
  const agent = `${doTask}; [ $PAWL_ATTEMPT != 1 ] || echo untidy > code.txt`;
  const { exitCode } = await project.run(agent, "--verify", "echo tidy > code.txt; touch report");
  expect(exitCode).toBe(0);
  expect(project.prompt("T1", 2)).toMatch(/edited tracked files[^]*code\.txt/);
  expect(project.filesOn()).not.toContain("report");
});

test("a red base is exit 4 before any agent, until a fix is committed", async () => {
  const project = createProject({
    "prd.json": planOf(1),
    "check.sh": "echo 'Error: 2 != 3'; false",
  });
  const { exitCode, stderr } = await project.run(doTask, "--verify", "sh check.sh");
  expect(exitCode).toBe(4);
  expect(stderr).toMatch(/Error: 2 != 3[^]*--allow-red/);
  expect(project.calls()).toEqual([]);
  expect(await project.status()).toMatchObject({ state: "stopped", reason: "red-base" });

  const fix = project.commit({ "check.sh": "true" });
  expect((await project.pawl("run")).exitCode).toBe(0);
  expect(project.git("rev-parse", "pawl/prd~")).toBe(fix);
});

test("--allow-red starts on a red base, but only a green candidate lands", async () => {
  const project = createProject({ "prd.json": planOf(1), broken: "" });
  const agent = `${doTask}; [ $PAWL_ATTEMPT = 1 ] || rm broken`;
  expect((await project.run(agent, ...verify, "--allow-red")).exitCode).toBe(0);
  expect(project.calls()).toEqual(["T1/1", "T1/2"]);
  expect(project.prompt("T1")).toContain("failing already");
});

test("refuses a project with no ladder; --no-verify lands and flags, and is not kept", async () => {
  const project = createProject({ "prd.json": planOf(2), "package.json": "{}" });
  const refused = await project.run(doTask);
  expect(refused.exitCode).toBe(64);
  expect(refused.stderr).toMatch(/--verify.*--no-verify/);
  expect(project.calls()).toEqual([]);

  const { stderr } = await project.run(doTask, "--no-verify", "--once");
  expect(stderr).toContain("T1 is flagged unverified");
  expect((await project.pawl("run")).exitCode).toBe(64);
  expect(project.landed()).toEqual(["T1"]);
});

test("a project with no commit starts; a rung counts from the candidate that brings it", async () => {
  const project = createFolder();
  project.git("init", "-q", "-b", "main");
  project.write({ "prd.json": planOf(3), "../user/.npmrc": offlineNpmrc });
  const { exitCode, stderr } = await project.run(
    `${doTask}
    case $PAWL_TASK_ID/$PAWL_ATTEMPT in
      T2/1) echo '{"scripts": {"test": "test -e missing"}}' > package.json ;;
      T2/2) echo '{"scripts": {"test": "test -e T2.txt"}}' > package.json ;;
      T3/1) echo '{}' > package.json ;;
    esac`,
  );
  expect(exitCode, stderr).toBe(0);
  expect(project.calls()).toEqual(["T1/1", "T2/1", "T2/2", "T3/1", "T3/2"]);
  expect(stderr.match(/\w+ is flagged unverified/g)).toEqual(["T1 is flagged unverified"]);
  expect(project.git("branch", "--format=%(refname:short)")).toBe("pawl/prd");
});

test("an unformatted plan fails no format check, and hides no other fault", async () => {
  const project = createProject();
  const plan = '{"tasks":[   {"id":"T1","title":"Add code","passes":false}]}';
  project.write({ "prd.json": plan });
  const { exitCode, stderr } = await project.run(
    `echo 'run();' > code.js
    case $PAWL_ATTEMPT in 1) echo 'run( )' > code.js ;; 2) touch broken ;; esac`,
    "--verify",
    `${prettier} --check . && test ! -e broken`,
  );
  expect(exitCode, stderr).toBe(0);
  expect(project.calls()).toEqual(["T1/1", "T1/2", "T1/3"]);
  expect(project.show("prd.json")).toBe(plan.replace("false", "true"));
  // The agent may not touch the plan, so a note that blames it would lead nowhere.
  const [, second] = (await project.status()).tasks[0].notes;
  expect(second).not.toContain("prd.json");
});
