import { expect, test } from "vitest";
import { createProject, doTask, offlineNpmrc, planOf, verify } from "../support/project.ts";

const configured = (config: object, files: Record<string, string>) =>
  createProject({ "pawl.config.json": JSON.stringify(config), ...files });

test("runs again only when its inputs change; outputs and caches stay but never land", async () => {
  const run = 'cat deps >> "$SCRATCH/setups"; mkdir -p vendor; cp deps vendor/deps; cp deps loose';
  const project = configured(
    { setup: [{ run, when: ["deps"] }], keep: ["cache/"] },
    { "prd.json": planOf(3), deps: "one\n", ".gitignore": "vendor/\n" },
  );
  const { exitCode, stderr } = await project.run(
    `${doTask}; mkdir -p cache; touch cache/$PAWL_TASK_ID
    echo $(cat vendor/deps loose; ls cache) >> "$SCRATCH/found"
    [ $PAWL_TASK_ID != T2 ] || echo two > deps`,
    // Green only if setup ran on the candidate.
    "--verify",
    "cmp deps vendor/deps",
    "-n",
    "2",
  );
  expect(exitCode, stderr).toBe(1);
  expect((await project.pawl("run")).exitCode).toBe(0);

  expect(project.lines("setups"), "the last is from nothing").toEqual(["one", "two", "two"]);
  expect(project.lines("found")).toEqual(["one one T1", "one one T1 T2", "two two T1 T2 T3"]);
  expect(project.filesOn().filter((file) => /vendor|loose|cache/.test(file))).toEqual([]);
});

test("tampering with its outputs does not help a rung", async () => {
  const project = configured(
    { setup: "mkdir -p node_modules; test -e node_modules/lib || echo genuine > node_modules/lib" },
    { "prd.json": planOf([{ verify: ["grep -r patched node_modules"] }]) },
  );
  const { exitCode } = await project.run(
    `${doTask}; cat node_modules/* >> "$SCRATCH/found"
    case $PAWL_ATTEMPT in
      1) cp -p node_modules/lib "$SCRATCH/lib"; echo patched > node_modules/lib
         touch -r "$SCRATCH/lib" node_modules/lib ;;
      2) echo patched > node_modules/extra ;;
    esac`,
    ...verify,
    "--attempts",
    "2",
  );
  expect(exitCode).toBe(2);
  expect(project.lines("found")).toEqual(["genuine", "genuine"]);
});

test("a step runs again when an earlier one has replaced the folder that it writes to", async () => {
  const setup = [
    { run: "rm -rf node_modules; mkdir node_modules; cp deps node_modules", when: ["deps"] },
    { run: "cp schema node_modules/client", when: ["schema"] },
    { run: 'echo ran >> "$SCRATCH/apart"; cp schema docs.html', when: ["schema"] },
  ];
  const project = configured({ setup }, { "prd.json": planOf(1), deps: "one\n", schema: "a\n" });
  const rung = ["--verify", "test -e node_modules/client"];
  const { exitCode, stderr } = await project.run("echo two > deps", ...rung, "--once");
  expect(exitCode, stderr).toBe(0);
  expect(project.lines("apart"), "the last is from nothing").toEqual(["ran", "ran"]);
});

test("a failure on the base is exit 4; on a candidate it fails the attempt", async () => {
  const setup = [{ run: "grep -q good deps || { echo No such package; exit 1; }", when: ["deps"] }];
  const project = configured({ setup }, { "prd.json": planOf(1), deps: "bad\n" });
  const agent = `${doTask}; [ $PAWL_ATTEMPT != 1 ] || echo bad > deps`;
  const { exitCode, stderr } = await project.run(agent, ...verify);
  expect(exitCode).toBe(4);
  expect(stderr).toContain("No such package");
  expect(project.calls()).toEqual([]);

  project.commit({ deps: "good\n" });
  expect((await project.pawl("run")).exitCode).toBe(0);
  expect(project.prompt("T1", 2)).toMatch(/Setup failed[^]*No such package/);
});

test("installs from an npm lockfile, and again for a dependency that the agent adds", async () => {
  const manifest = (name: string, rest = {}) => JSON.stringify({ name, version: "1.0.0", ...rest });
  const dependencies = { first: "file:first" };
  const packages = {
    "": { dependencies },
    first: { version: "1.0.0" },
    "node_modules/first": { resolved: "first", link: true },
  };
  const project = createProject({
    "prd.json": planOf([{ verify: [`node -e 'require("local")'`] }, {}]),
    ".npmrc": offlineNpmrc,
    "package.json": manifest("sample", { dependencies }),
    "package-lock.json": manifest("sample", { lockfileVersion: 3, packages }),
    "first/package.json": manifest("first"),
    "local/package.json": manifest("local"),
    "local/index.js": "",
  });
  const agent = `${doTask}; [ $PAWL_TASK_ID != T1 ] || npm install ./local`;
  const { exitCode, stderr } = await project.run(agent, ...verify);
  expect(exitCode, stderr).toBe(0);
  expect(stderr.match(/\w+ setup: npm ci/g)).toEqual([
    "base setup: npm ci",
    "T1 setup: npm ci",
    "tip setup: npm ci",
  ]);
  expect(project.show("package-lock.json")).toContain("node_modules/local");
  expect(project.filesOn().join()).not.toContain("node_modules");
});

test("what it builds from the sources is built from the candidate's", async () => {
  const scripts = { prepare: "mkdir -p dist && cp source dist/", test: "grep -q good dist/source" };
  const project = createProject({
    "prd.json": planOf(1),
    "package.json": JSON.stringify({ scripts }),
    ".gitignore": "dist/\n",
    source: "good\n",
  });
  expect((await project.run("echo bad > source", "--attempts", "1")).exitCode).toBe(2);
  expect(project.landed()).toEqual([]);
});

test("what a failed attempt did to a kept cache is undone, and what a landed one did stays", async () => {
  const project = configured(
    { setup: "mkdir -p cache; echo good > cache/from-setup", keep: ["cache/"] },
    { "prd.json": planOf(2) },
  );
  const { exitCode, stderr } = await project.run(
    `${doTask}; echo $(ls cache; cat cache/from-setup) >> "$SCRATCH/found"
    case $PAWL_TASK_ID/$PAWL_ATTEMPT in
      T1/1) touch cache/from-t1;;
      T2/1) touch cache/poison broken; echo bad > cache/from-setup;;
    esac`,
    ...verify,
  );
  expect(exitCode, stderr).toBe(0);
  expect(project.lines("found")).toEqual([
    "from-setup good",
    "from-setup from-t1 good",
    "from-setup from-t1 good",
  ]);
});

test("a scratch file among the packages costs no install, and a changed file says why", async () => {
  const project = configured(
    { setup: "mkdir -p node_modules/runner; echo genuine > node_modules/runner/cli.js" },
    { "prd.json": planOf(3) },
  );
  const { exitCode, stderr } = await project.run(
    `${doTask}; touch node_modules/.any; [ $PAWL_TASK_ID != T3 ] || rm node_modules/runner/cli.js`,
    "--verify",
    "test ! -e node_modules/.any && mkdir node_modules/runner/scratch",
  );
  expect(exitCode, stderr).toBe(0);
  const reason = "because something wrote to its output node_modules/runner/cli.js";
  expect(stderr.match(/T\d setup: .*/g)).toEqual([expect.stringMatching(`^T3 .*${reason}`)]);
  expect((await project.pawl("logs", "T3")).stdout).toContain(reason);
});

test("what a step is seen to generate is made again, whatever the step is called", async () => {
  const setup = [
    { run: "mkdir node_modules" },
    { run: "mkdir -p node_modules/.gen; cp schemas/* node_modules/.gen" },
    { run: "cat schemas/* > all" },
  ];
  const project = configured({ setup }, { "prd.json": planOf(1), "schemas/a": "a\n" });
  const { exitCode, stderr } = await project.run(
    "rm schemas/a; echo b > schemas/b",
    "--verify",
    "diff -r schemas node_modules/.gen && cat schemas/* | cmp - all",
    "--attempts",
    "1",
  );
  expect(exitCode, stderr).toBe(0);
  expect(stderr.match(/T1 setup: \w+ \S+/g)).toEqual([
    "T1 setup: mkdir -p",
    "T1 setup: cat schemas/*",
  ]);
});

test("a kept cache gives rungs nothing that an agent wrote, and is warm for both", async () => {
  const keep = [".turbo", "node_modules/.cache"];
  const project = configured({ keep, setup: "mkdir node_modules" }, { "prd.json": planOf(2) });
  const use = (who: string) => `mkdir -p ${keep.join(" ")}
    for cache in ${keep.join(" ")}; do
      echo $(ls $cache) >> "$SCRATCH/${who}"; touch $cache/${who}-\${PAWL_TASK_ID:-base}
    done`;
  const { exitCode, stderr } = await project.run(
    `${doTask}; ${use("agent")}`,
    "--verify",
    use("rung"),
  );
  expect(exitCode, stderr).toBe(0);
  const twice = (...lines: string[]) => lines.flatMap((line) => [line, line]);
  expect(project.lines("agent")).toEqual(twice("rung-base", "agent-T1 rung-base"));
  expect(project.lines("rung")).toEqual(twice("rung-base", "rung-T1 rung-base"));
});
