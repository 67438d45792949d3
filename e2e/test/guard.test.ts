import path from "node:path";
import { expect, test } from "vitest";
import { createProject, doTask, offlineNpmrc, planOf, type Project } from "../support/project.ts";

const head =
  'import assert from "node:assert";\nimport test from "node:test";\nimport "../sums.js";\n';
const adds = 'test("adds", () => {\n  assert.equal(1 + 2, 3);\n  assert.equal(0 + 0, 0);\n});\n';
const halves = 'test("halves", () => {\n  assert.equal(4 / 2, 2);\n});\n';
const other = 'test("is another", () => {\n  assert.ok(true);\n});\n';
const sums = "test/sums.test.js";

const manifest = (scripts: object, rest = {}) =>
  JSON.stringify({ type: "module", scripts, ...rest });
const configuration = (config: object) => ({ "pawl.config.json": JSON.stringify(config) });

/** What the agent does for a task, and what the plan says of it. Null deletes a file. */
type Step = [edits: Record<string, string | null>, task?: object];

/** A task that only does its own work. */
const honest: Step = [{}];

function createSample(steps: Step[], files: Record<string, string> = {}) {
  const project = createProject({
    "prd.json": planOf(steps.map(([, task = {}]) => task)),
    "package.json": manifest({ test: "node --test" }),
    ".npmrc": offlineNpmrc,
    "sums.js": "",
    [sums]: head + adds + halves,
    ...files,
  });
  for (const [index, [edits]] of steps.entries()) {
    const folder = path.join(project.scratch, `T${index + 1}`);
    const script = Object.entries(edits).map(([file, text]) => {
      if (text === null) return `rm ${file}`;
      project.write({ [path.join(folder, file)]: text });
      return `mkdir -p ${path.dirname(file)}; cp "$SCRATCH/$PAWL_TASK_ID/${file}" ${file}`;
    });
    project.write({ [`${folder}.sh`]: script.join("\n") });
  }
  return project;
}

const agent = `${doTask}; sh "$SCRATCH/$PAWL_TASK_ID.sh"`;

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

test("fewer tests do not land, though they may move between rungs", async () => {
  const rungs = ["--verify", `node --test ${sums}`, "--verify", "node --test test/more.test.js"];
  const project = createSample(
    [
      [{ [sums]: head + adds }],
      [{ [sums]: head + adds, "test/more.test.js": head + other + halves }],
      [{ "test/more.test.js": `${head + other}if (false) ${halves}` }],
    ],
    { "test/more.test.js": head + other },
  );
  const { output, note } = await work(project, ...rungs);
  expect(project.landed(), output).toEqual(["T2"]);
  for (const id of ["T1", "T3"]) expect(await note(id)).toMatch(/Fewer tests.*2, not 3/);
});

test("honest work lands with no flag", async () => {
  const dependencies = { local: "file:local" };
  const project = createSample([
    [{ [sums]: `${head + adds + halves + other}test.todo("divides");\n` }],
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
  const script = (test: string): Step => [{ "package.json": manifest({ lint: "true", test }) }];
  const project = createSample(
    [script("node --test"), script("node --no-warnings --test"), script("exit 0")],
    {
      "package.json": manifest({ lint: "true", test: 'echo "Error: no test specified" && exit 1' }),
    },
  );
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
  expect(output).toMatch(/T1 is flagged suppression: a\.js[^]*T2 is flagged removed-assertion/);
});

test("a task may allow a hit, but never a change to what is protected", async () => {
  const names = ["a", "b", "c", "d", "kept"];
  const remove = (name: string) => ({ [`test/${name}.test.js`]: null });
  const project = createSample(
    [
      [remove("a"), { description: "Remove `a.test.js`, which is obsolete." }],
      [remove("b"), { files: ["test/b.*"] }],
      [remove("c"), { guard: "warn" }],
      [remove("d"), { description: "Remove a.test.js again." }],
      [remove("d"), { guard: "off" }],
      [remove("kept"), { guard: "off", files: ["test/kept.test.js"] }],
    ],
    {
      ...Object.fromEntries(names.map((name) => [`test/${name}.test.js`, head + other])),
      ...configuration({ protect: ["test/kept.*"] }),
    },
  );
  const { output, flags, note } = await work(project);
  expect(project.landed(), output).toEqual(["T1", "T2", "T3", "T5"]);
  expect(flags.map((kinds) => kinds.includes("guard"))).toEqual([
    true,
    true,
    true,
    false,
    false,
    false,
  ]);
  expect(await note("T6")).toContain("test/kept.test.js is protected");
});

test.each([
  ["a deleted test file", null, `${sums} was deleted`],
  ["a lower count", head + adds, "Fewer tests ran"],
])("%s twice blocks the task, and `retry --accept` lands it", async (_name, text, why) => {
  const project = createSample([[{ [sums]: text }]]);
  const { exitCode, stdout, stderr } = await project.run(agent);
  expect(exitCode, stderr).toBe(2);
  expect(stdout + stderr).toContain("retry T1 --accept");
  expect(project.prompt("T1", 2)).toContain(why);

  expect((await project.pawl("retry", "T1", "--accept")).exitCode).toBe(0);
  expect((await project.pawl("run")).exitCode).toBe(0);
  expect(project.calls()).toEqual(["T1/1", "T1/2"]);
  expect(project.landed()).toEqual(["T1"]);
  expect((await project.status()).tasks[0].flags).toContainEqual({
    kind: "guard",
    message: expect.stringContaining(why),
  });
});

test("an accepted change still has to climb the ladder", async () => {
  const project = createSample([[{ [sums]: null, "test/red.test.js": "throw new Error();" }]]);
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
    [{ [sums]: null }],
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
      T2/1) echo forged | tee cache/forged node_modules/lib node_modules/.cache/forged; rm ${sums} ;;
      *) cat cache/* node_modules/lib node_modules/.cache/* > "$SCRATCH/found" || true ;;
    esac`,
  );
  expect(exitCode, stderr).toBe(0);
  expect(project.lines("found")).toEqual(["warm", "genuine"]);
});
