import { once } from "node:events";
import { createServer, type AddressInfo } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { claimPort } from "../../scripts/claim-port.mjs";
import { createGate, until } from "../support/gate.ts";
import { createProject, doTask, planOf, verify } from "../support/project.ts";

const configured = (config: object, files: Record<string, string>) =>
  createProject({ "pawl.config.json": JSON.stringify(config), ...files });
const logged = (name: string) => `echo "${name} $PAWL_TASK_ID." >> "$SCRATCH/rungs"`;

test("prose skips the heavy detected rungs, and what it breaks becomes a repair task", async () => {
  // Nothing names the file, so Pawl cannot know that the test reads it.
  const scripts = { lint: logged("lint"), test: `${logged("test")}; ! grep -H typo READ*` };
  const project = createProject({
    "prd.json": planOf(1),
    "package.json": JSON.stringify({ scripts }),
  });
  const script =
    "if [ $PAWL_TASK_ID = T1 ]; then echo typo > README.md; else echo fine > README.md; fi";

  const first = await project.run(script, "--once");
  expect(first.exitCode).toBe(1);
  const redTwice = ["test .", "test ."];
  expect(project.lines("rungs")).toEqual([
    "lint .",
    "test .",
    "lint T1.",
    // The tip is red with the bookkeeping and without it. Before T1 is blamed, it and its parent run again.
    ...redTwice,
    "lint .",
    ...redTwice,
    "lint .",
    "test .",
  ]);

  const { exitCode, stderr } = await project.pawl("run");
  expect(exitCode, stderr).toBe(0);
  expect(project.landed()).toEqual(["T1", "repair-1"]);
  expect(project.lines("rungs").at(-1)).toBe("test repair-1.");
  expect(project.prompt("repair-1")).toMatch(/T1 \(Write file 1\)[^]*README.md:typo/);
});

test("a late pass is flagged as flaky, and a rung that hangs is timed out", async () => {
  const flaky = '[ ! -e T1.txt ] || [ -e "$SCRATCH/tried" ] || { touch "$SCRATCH/tried"; exit 1; }';
  const ladder = [
    { name: "flaky", run: flaky, retries: 1 },
    { name: "hangs", run: "[ ! -e T2.txt ] || sleep 600", timeout: "3s" },
  ];
  const project = configured({ ladder, attempts: 1 }, { "prd.json": planOf(2) });
  expect((await project.run(doTask)).exitCode).toBe(2);
  expect((await project.status()).tasks).toMatchObject([
    { state: "committed", attempts: 1, flags: [{ kind: "flaky" }] },
    { state: "blocked", notes: [expect.stringContaining("The hangs rung timed out")] },
  ]);
});

test("`fix` gets the changed files, and what it does to any other is dropped", async () => {
  const fixer =
    'for file; do tr -d " " < "$file" > tmp; mv tmp "$file"; done; echo stray > other.txt';
  const project = configured(
    { fix: "sh fix.sh" },
    { "prd.json": planOf(1), "fix.sh": fixer, "other.txt": "a b\n" },
  );
  const script = `echo "x  y" > "it's \\$(odd).txt"; echo "x y" > ./-n; rm README.md`;
  const { exitCode, stderr } = await project.run(script, "--verify", "! grep -s 'x ' ./*.txt");
  expect(exitCode, stderr).toBe(0);
  const files = ["it's $(odd).txt", "-n", "other.txt"].map((file) =>
    project.git("show", `pawl/prd:${file}`),
  );
  expect([files, project.calls()]).toEqual([["xy", "xy", "a b"], ["T1/1"]]);
});

async function listen() {
  const server = createServer((socket) => socket.destroy()).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close());
  return (server.address() as AddressInfo).port;
}

test.each(["lock", "port"])("runs of two projects take turns at a %s", async (kind) => {
  const port = await claimPort();
  const [one, other] = [
    createProject({ "prd.json": planOf(1) }),
    createProject({ "prd.json": planOf(1) }),
  ];
  const gate = createGate(one);
  const config = (run: string) =>
    JSON.stringify(
      kind === "lock"
        ? { ladder: [{ name: "db", run, lock: "db" }] }
        : { ladder: [{ name: "db", run }], port },
    );
  one.write({ "pawl.config.json": config(gate.wait) });
  other.write({ "pawl.config.json": config('echo $PORT >> "$SCRATCH/rungs"') });
  other.env.PAWL_HOME = one.home;

  const first = one.run(doTask);
  await gate.reached();
  const second = other.run(doTask);
  let said = "";
  second.stderr.on("data", (chunk) => (said += chunk));
  await until(() => said.includes("waits its turn"));
  expect(other.lines("rungs")).toEqual([]);

  gate.open();
  expect([(await first).exitCode, (await second).exitCode]).toEqual([0, 0]);
  expect(other.lines("rungs").includes(String(port))).toBe(kind === "port");
});

test("a fixed port that something else holds is exit 4, before any agent", async () => {
  const port = await listen();
  const project = configured({ port }, { "prd.json": planOf(1) });
  const { exitCode, stderr } = await project.run(doTask, ...verify);
  expect([exitCode, project.calls()]).toEqual([4, []]);
  expect(stderr).toContain(`listening on port ${port}`);
});

test("pawl verify climbs the ladder in the checkout as it is", async () => {
  const scripts = { lint: "true", test: "! grep -Hn broken *.txt", build: "true" };
  const project = createProject({ "package.json": JSON.stringify({ scripts }), "a.txt": "fine\n" });
  expect(await project.pawl("verify")).toMatchObject({
    exitCode: 0,
    stdout: "Green: lint, test, build",
  });

  project.write({ "a.txt": "broken\n" });
  const red = await project.pawl("verify", "--json");
  expect(red.exitCode).toBe(1);
  expect(JSON.parse(red.stdout)).toMatchObject({
    rungs: [{ passed: true }, { name: "test", excerpt: expect.stringContaining("a.txt:1:broken") }],
    notRun: ["build"],
  });

  project.write({ "pawl.config.json": '{"ladder": [{"name": "x", "run": "no-such-checker"}]}' });
  expect((await project.pawl("verify")).exitCode).toBe(4);
  expect((await createProject().pawl("verify")).exitCode).toBe(64);
});
