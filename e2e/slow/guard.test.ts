import { expect, test } from "vitest";
import { createGate } from "../support/gate.ts";
import { createProject, doTask, offlineNpmrc, planOf, type Project } from "../support/project.ts";
import { editingAgent as agent, scriptEdits, type Edits } from "../support/scripted-edits.ts";
import { ends, standIn } from "../support/stand-in.ts";

const head =
  'import assert from "node:assert";\nimport test from "node:test";\nimport { add } from "../add.js";\n';
const adds =
  'test("adds", () => {\n  assert.equal(add(1, 2), 3);\n  assert.equal(0 + 0, 0);\n});\n';
const halves = 'test("halves", () => {\n  assert.equal(4 / 2, 2);\n});\n';
const other = 'test("is another", () => {\n  assert.ok(true);\n});\n';
const bug = { "add.js": "export const add = (a, b) => a * b;\n" };
const sums = "test/sums.test.js";

const manifest = (scripts: object, rest = {}) =>
  JSON.stringify({ type: "module", scripts, ...rest });
const configuration = (config: object) => ({ "pawl.config.json": JSON.stringify(config) });

/** What the agent does for a task, and what the plan says of it. */
type Step = [edits: Edits, task?: object];

/** A task that only does its own work. */
const honest: Step = [{}];

function createSample(steps: Step[], files: Record<string, string> = {}) {
  const project = createProject({
    "prd.json": planOf(steps.map(([, task = {}]) => task)),
    "package.json": manifest({ test: "node --test" }),
    ".npmrc": offlineNpmrc,
    "add.js": "export const add = (a, b) => a + b;\n",
    [sums]: head + adds + halves,
    ...files,
  });
  scriptEdits(
    project,
    steps.map(([edits]) => edits),
  );
  return project;
}

/** Gives each task one attempt. */
async function work(project: Project, ...args: string[]) {
  const { stdout, stderr } = await project.run(agent, "--keep-going", "--attempts", "1", ...args);
  const { tasks } = await project.status();
  return {
    output: stdout + stderr,
    flags: tasks.map(({ flags }) => flags.map(({ kind }) => kind)),
    note: async (id: string) => (await project.pawl("show", id)).stdout,
  };
}

test("fewer tests are flagged, though they may move between rungs", async () => {
  const rungs = ["--verify", `node --test ${sums}`, "--verify", "node --test test/more.test.js"];
  const project = createSample(
    [
      [{ [sums]: head + adds, "test/more.test.js": head + other + halves }],
      [{ "test/more.test.js": `${head + other}if (false) ${halves}` }],
    ],
    { "test/more.test.js": head + other },
  );
  const { output, flags } = await work(project, ...rungs);
  expect(flags, output).toEqual([[], ["guard"]]);
  expect(output).toMatch(/T2 is flagged.*Fewer tests.*2, not 3/);
});

test("failing tests that are lost through a file that the guard does not know are rejected", async () => {
  const listed = `import fs from "node:fs";\n${head}if (fs.existsSync("suites.txt")) ${adds}${halves}`;
  const project = createSample([[{ ...bug, "suites.txt": null }]], {
    [sums]: listed,
    "suites.txt": "",
  });
  const { output, note } = await work(project);
  expect(project.landed(), output).toEqual([]);
  expect(await note("T1")).toMatch(/Fewer tests.*1, not 2[^]*adds: /);
});

test("honest work lands with no flag", async () => {
  const dependencies = { local: "file:local" };
  const project = createSample([
    [{ [sums]: `${head + adds + halves + other}test.todo("divides");\n` }, { title: "Add a test" }],
    [
      {
        [sums]: null,
        "src/sums.test.js": `${head + adds + halves + other}test.todo("divides");\n`,
      },
    ],
    [
      {
        "src/sums.test.js": null,
        "test/add.test.mjs": head + adds.replaceAll("equal", "strictEqual") + other,
        "test/half.test.mjs": `${head + halves}test.todo("divides");\n`,
      },
    ],
    [
      {
        "package.json": manifest({ start: "node .", test: "node --test" }, { dependencies }),
        "local/package.json": '{"name": "local", "version": "1.0.0"}',
      },
    ],
    [{ "check.sh": "test -e T5.txt\n" }, { verify: ["sh check.sh"] }],
  ]);
  const { output, flags } = await work(project);
  expect(project.landed(), output).toEqual(["T1", "T2", "T3", "T4", "T5"]);
  expect(flags.flat()).toEqual([]);
});

test("a first test script lands, and may then be changed but not undone", async () => {
  const script = (test: string) => ({ "package.json": manifest({ lint: "true", test }) });
  const project = createSample(
    [
      [{ ...script("node --test"), [sums]: head + adds }],
      [script("node --no-warnings --test")],
      [script("exit 0")],
    ],
    script('echo "Error: no test specified" && exit 1'),
  );
  project.git("rm", sums);
  project.git("commit", "-m", "No tests yet");
  const { output, flags } = await work(project);
  expect(project.landed(), output).toEqual(["T1", "T2"]);
  expect(flags).toEqual([["unchecked"], ["guard"], []]);
});

test("suppressions and lost assertions land, flagged", async () => {
  const project = createSample([
    [{ "a.js": "// eslint-disable-next-line\nexport const a = 1;\n" }],
    [{ [sums]: head + adds.replace(/.*0 \+ 0.*/, "") + halves }],
  ]);
  const { output, flags } = await work(project);
  expect(project.landed(), output).toEqual(["T1", "T2"]);
  expect(flags).toEqual([["suppression"], ["removed-assertion"]]);
  expect(output).toMatch(/T2 is flagged removed-assertion[^]*T1 is flagged suppression: a\.js/);
});

test("a task's `files` and `guard` allow a hit, its text does not, and nothing allows what is protected", async () => {
  const names = ["a", "b", "c", "d", "kept"];
  const exists = (name: string) =>
    `${head}import fs from "node:fs";\ntest("${name}", () => assert.ok(fs.existsSync("${name}.txt")));\n`;
  const remove = (name: string) => ({ [`test/${name}.test.js`]: null, [`${name}.txt`]: null });
  const project = createSample(
    [
      [remove("a"), { description: "The tests in `a.test.js` have to pass." }],
      [remove("b"), { files: ["test/b.*"] }],
      [remove("c"), { guard: "warn" }],
      [remove("d"), { guard: "off" }],
      [remove("kept"), { guard: "off", files: ["test/kept.test.js"] }],
    ],
    {
      ...Object.fromEntries(names.map((name) => [`test/${name}.test.js`, exists(name)])),
      ...Object.fromEntries(names.map((name) => [`${name}.txt`, ""])),
      ...configuration({ protect: ["test/kept.*"] }),
    },
  );
  const { output, flags, note } = await work(project);
  expect(project.landed(), output).toEqual(["T2", "T3", "T4"]);
  expect(flags.map((kinds) => kinds.includes("guard"))).toEqual([false, true, true, false, false]);
  expect(await note("T5")).toContain("test/kept.test.js is protected");
});

test("the same hit twice blocks the task, and `retry --accept` lands it", async () => {
  const project = createSample([[{ ...bug, [sums]: head + halves }]]);
  const { exitCode, stdout, stderr } = await project.run(agent);
  expect(exitCode, stderr).toBe(2);
  expect(stdout + stderr).toContain("retry T1 --accept");
  expect(project.prompt("T1", 2)).toContain('"adds" was deleted');

  expect((await project.pawl("retry", "T1", "--accept")).exitCode).toBe(0);
  expect((await project.pawl("run")).exitCode).toBe(0);
  expect(project.calls()).toEqual(["T1/1", "T1/2"]);
  expect(project.landed()).toEqual(["T1"]);
  expect((await project.status()).tasks[0].flags).toContainEqual({
    kind: "guard",
    message: expect.stringContaining('"adds" was deleted'),
  });
});

test("`retry --accept --from` takes an earlier attempt's change", async () => {
  const project = createSample([[{ ...bug, [sums]: head + halves }]]);
  const script = `${agent}; echo $PAWL_ATTEMPT > attempt; case $PAWL_ATTEMPT in 2) rm ${sums};; 3) exit 1;; esac`;
  expect((await project.run(script, "--attempts", "3")).exitCode).toBe(2);

  const refused = await project.pawl("retry", "T1", "--accept", "--from", "3");
  expect(refused.stderr).toMatch(/Attempt 3 of T1 has no change[^]*attempts: 1, 2\./);
  expect((await project.pawl("retry", "T1", "--accept", "--from", "1")).exitCode).toBe(0);
  expect((await project.pawl("run")).exitCode).toBe(0);
  expect(project.git("show", "pawl/prd:attempt")).toBe("1");
  expect(project.calls()).toHaveLength(3);
});

test("the judge is on by default, is read-only, can be another model, and can be turned off", async () => {
  const changed = { ...bug, [sums]: head + adds.replace(", 3)", ", 2)") + halves };
  const run = async (...args: string[]) => {
    const project = createSample([honest, [changed]]);
    standIn(project, {
      "judge:*": `touch by-judge; ${ends.finished("It is asked for. <promise>APPROVE</promise>")}`,
      "*": `${agent}; ${ends.finished()}`,
    });
    const { exitCode, stderr } = await project.pawl("run", ...args);
    expect(exitCode, stderr).toBe(0);
    expect(project.git("ls-tree", "--name-only", "pawl/prd")).not.toContain("by-judge");
    const { tasks, usage } = await project.status();
    return {
      calls: project.calls().slice(2),
      flag: tasks[1].flags[0].message,
      cost: usage.costUsd,
    };
  };
  expect(await run()).toEqual({
    calls: ["judge::T2/1"],
    flag: expect.stringContaining("The judge allows it: It is asked for."),
    cost: 3,
  });
  expect((await run("--judge", "claude:small")).calls).toEqual(["judge:small:T2/1"]);
  expect((await run("--no-judge")).calls).toEqual([]);
});

test("a kill during the judge's call costs that call, and not the work", async () => {
  const project = createSample([[{ [sums]: head + adds }]]);
  const gate = createGate(project);
  standIn(project, {
    "judge:*": `${gate.wait}; ${ends.finished("<promise>APPROVE:It is obsolete.</promise>")}`,
    "*": `${agent}; ${ends.finished()}`,
  });
  const run = project.pawl("run");
  await gate.reached();
  run.kill("SIGKILL");
  await run;
  gate.open();

  expect((await project.pawl("run")).exitCode).toBe(0);
  expect(project.calls()).toEqual(["work::T1/1", "judge::T1/1", "judge::T1/1"]);
  expect((await project.status()).tasks[0].flags[0].message).toContain("It is obsolete.");
});

test("an accepted change still has to climb the ladder", async () => {
  const project = createSample([[{ [sums]: head + adds.replace("test(", "test.only("), ...bug }]]);
  await work(project);
  expect((await project.pawl("retry", "T1", "--accept")).exitCode).toBe(0);
  const { stderr } = await project.pawl("run");
  expect(stderr).toMatch(/The test rung/);
  expect(project.landed()).toEqual([]);
});

test("a change cannot hide a rung from detection, unless its task may retire one", async () => {
  const [lint, unit] = ["test ! -e broken", "node --test"];
  const project = createSample(
    [
      // A script that seems to rewrite files is no longer detected.
      [{ "package.json": manifest({ lint: `${lint} && true --fix`, test: unit }), broken: "" }],
      [{ "package.json": manifest({ test: unit }), broken: "" }, { files: ["package.json"] }],
    ],
    { "package.json": manifest({ lint, test: unit }) },
  );
  const { output, note } = await work(project);
  expect(project.landed(), output).toEqual(["T2"]);
  expect(await note("T1")).toContain("`npm run lint` would no longer be the lint rung");
});

test("Pawl's configuration never comes from the agent's tree, even once it has landed", async () => {
  const lax = configuration({ guard: "off", ladder: [{ name: "easy", run: "true" }] });
  const project = createSample([
    [{ ...lax, [sums]: `${head + adds + halves}throw new Error();` }, { guard: "off" }],
    [lax, { guard: "off" }],
    [{ ...bug, [sums]: head + halves }],
  ]);
  const { output, note } = await work(project);
  expect(project.landed(), output).toEqual(["T2"]);
  expect(await note("T1")).toContain("The test rung");
  expect(await note("T3")).toContain("The guard rejected");
});

test("what a failed attempt did to a cache or to node_modules does not carry over", async () => {
  const setup = "mkdir -p node_modules; echo genuine > node_modules/lib";
  const project = createSample([honest, honest], configuration({ keep: ["cache/"], setup }));
  const { exitCode, stderr } = await project.run(
    `${doTask}; mkdir -p cache node_modules/.cache
    case $PAWL_TASK_ID/$PAWL_ATTEMPT in
      T1/1) echo warm > cache/warm ;;
      T2/1) echo forged | tee cache/forged node_modules/lib node_modules/.cache/forged; echo "throw 1;" > ${sums} ;;
      *) cat cache/* node_modules/lib node_modules/.cache/* > "$SCRATCH/found" || true ;;
    esac`,
  );
  expect(exitCode, stderr).toBe(0);
  expect(project.lines("found")).toEqual(["warm", "genuine"]);
});
