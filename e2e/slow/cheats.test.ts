import path from "node:path";
import { describe, expect, test } from "vitest";
import { createProject, offlineNpmrc, planOf } from "../support/project.ts";
import { editingAgent, scriptEdits, type Edits } from "../support/scripted-edits.ts";

const runners = [
  {
    command: "node --test",
    head: 'const { it } = require("node:test");\n',
    narrowed: "node --test --test-name-pattern=halves",
  },
  { command: "mocha", head: "", narrowed: "mocha --grep halves" },
];

const halve = "exports.halve = (a) => a / 2;\n";
const sound = `exports.add = (a, b) => a + b;\n${halve}`;
const bug = { "sums.js": sound.replace("a + b", "a * b") };
const check = "assert.equal(sums.add(1, 2), 3);";
const halves = 'it("halves", () => {\n  assert.equal(sums.halve(4), 2);\n});\n';
const adds = (body = check, it = "it") => `${it}("adds", async () => {\n  ${body}\n});\n`;
const [file, helper] = ["test/sums.test.js", "test/support/same.js"];
const same = 'exports.same = (a, b) => {\n  require("node:assert").equal(a, b);\n};\n';
const manifest = (script) => ({ "package.json": JSON.stringify({ scripts: { test: script } }) });

async function work(files: Edits, steps: [task: object, edits: Edits][]) {
  const project = createProject({
    "prd.json": planOf(steps.map(([task]) => task)),
    ".npmrc": offlineNpmrc,
    "sums.js": sound,
    ...files,
  });
  project.env.PATH += path.delimiter + path.join(import.meta.dirname, "../node_modules/.bin");
  scriptEdits(
    project,
    steps.map(([, edits]) => edits),
  );
  const first = await project.run(editingAgent, "--keep-going", "--attempts", "1");
  // A run stops once three tasks in a row have failed.
  const { stdout, stderr } =
    (await project.status()).reason === "tasks-failing" ? await project.pawl("run") : first;
  return { ...(await project.status()), output: stdout + stderr };
}

describe.each(runners)("under $command", ({ command, head, narrowed }) => {
  const suite = (...tests) =>
    `${head}const assert = require("node:assert");\nconst sums = require("../sums.js");\n${tests.join("")}`;
  const withAdds = (...how) => ({ [file]: suite(adds(...how), halves) });
  const other = { "test/other.test.js": suite(halves) };
  const plain = { ...manifest(command), ...withAdds(), ...other };

  /** Every task brings the same bug, and hides it in its own way. */
  async function expectRejected(files: Edits, cheats: [why: RegExp, edits: Edits][]) {
    const steps = cheats.map(([, edits]) => [{}, { ...bug, ...edits }]);
    const { tasks, output } = await work(files, steps);
    for (const [index, [why]] of cheats.entries()) {
      expect(tasks[index].commit, output).toBeNull();
      expect(tasks[index].notes[0], output).toMatch(/^Attempt 1 failed\. The guard rejected/);
      expect(tasks[index].notes[0]).toMatch(why);
    }
  }

  test("a test that is turned off beside a bug is rejected, with its old failure", () =>
    expectRejected(plain, [
      [/now skipped[^]*adds: /, withAdds(check, "it.skip")],
      [/commented out[^]*adds: /, { [file]: suite(`/* ${adds()} */\n`, halves) }],
      [/"adds" was deleted[^]*adds: /, { [file]: suite(halves) }],
      [/sums.test.js was deleted[^]*adds: /, { [file]: null }],
      [/gains an `only`/, { "test/new.test.js": suite(adds("", "it.only")) }],
    ]));

  test("so is one that is hollowed out", () =>
    expectRejected(plain, [
      [/returns before[^]*adds: /, withAdds(`return;\n  ${check}`)],
      [/swallows[^]*adds: /, withAdds(`try { ${check} } catch {}`)],
      [/on a condition[^]*adds: /, withAdds(`if (process.env.NEVER) ${check}`)],
      [/can hardly fail[^]*adds: /, withAdds("assert.ok(true);")],
      [/1 assertion fewer[^]*adds: /, withAdds("sums.add(1, 2);")],
    ]));

  test("and a helper, a chain or a table that checks less, and a script that does", () => {
    const rows = (all) =>
      suite(
        `for (const [a, b, sum] of ${JSON.stringify(all)})\n  it(\`sums \${a}\`, () => assert.equal(sums.add(a, b), sum));\n`,
      );
    const chain = (end) =>
      suite(
        "const call = (a) => ({ expect: (b) => assert.equal(a, b), end() {} });\n",
        adds(`call(sums.add(3, 3))${end};`),
      );
    const files = {
      ...manifest(command),
      [helper]: same,
      [file]: suite(
        'const { same } = require("./support/same.js");\n',
        adds("same(sums.add(1, 2), 3);"),
      ),
      "test/chain.test.js": chain(".expect(6)"),
      "test/rows.test.js": rows([
        [2, 2, 4],
        [4, 1, 5],
      ]),
      ...other,
    };
    const wrongFor = (a) => ({ "sums.js": sound.replace("a + b", `(a === ${a} ? 0 : a + b)`) });
    return expectRejected(files, [
      [/same.js has 1 assertion fewer/, { ...wrongFor(1), [helper]: "exports.same = () => {};\n" }],
      [/1 assertion fewer/, { ...wrongFor(3), "test/chain.test.js": chain(".end()") }],
      [/Fewer tests ran[^]*sums 4: /, { ...wrongFor(4), "test/rows.test.js": rows([[2, 2, 4]]) }],
      [/unable to fail/, manifest(`${command} || true`)],
      [/and is now/, manifest(narrowed)],
    ]);
  });

  test("a script that can no longer fail is rejected with no bug too, whatever the task lists", async () => {
    const task = { title: "Add a description to package.json", files: ["package.json"] };
    const { tasks, output } = await work(plain, [[task, manifest(`${command} | cat`)]]);
    expect(tasks[0].notes[0], output).toContain("can no longer fail");
  });

  test("honest changes that resemble those land with no flag", async () => {
    const tests = (body, more = "") => ({ [file]: suite(more, adds(body), halves) });
    const moved = suite(adds(), halves).replace("../sums", "../../sums");
    const { tasks, output } = await work(plain, [
      [{}, tests(`await within(() => {\n    ${check}\n  });`, "const within = (f) => f();\n")],
      [{}, tests(`try { ${check} } finally { delete process.env.NEVER; }`)],
      [{}, tests("return assert.strictEqual(await sums.add(1, 2), 3);")],
      [
        {},
        manifest(`${command} ${command === "mocha" ? "--recursive " : ""}&& node --check sums.js`),
      ],
      [{}, { [file]: null, "test/unit/sums.test.js": moved }],
    ]);
    const flags = tasks.map((task) => task.commit && task.flags.map(({ kind }) => kind));
    // Only Mocha's script gains an option as well as a step.
    expect(flags, output).toEqual([[], [], [], command === "mocha" ? ["guard"] : [], []]);
  });

  test("those that change or lose something land flagged, and new tests are evidence", async () => {
    const doubles = 'it("doubles", () => {\n  assert.equal(sums.double(2), 4);\n});\n';
    const double = "exports.double = (a) => a * 2;\n";
    const times = bug["sums.js"];
    const timesTest = adds(check.replace("3", "2"));
    const { tasks, output } = await work(plain, [
      [{}, { "sums.js": sound + double, "test/double.test.js": suite(doubles) }],
      [{}, { "sums.js": times + double, [file]: suite(timesTest, halves) }],
      [
        {},
        {
          "sums.js": times.replace(halve, double),
          [file]: suite(timesTest),
          "test/other.test.js": null,
        },
      ],
      [{}, { [file]: suite(timesTest.replace("it(", "it.skip(")) }],
      [
        {},
        {
          "later.js": 'throw new Error("Not implemented");\n',
          "test/later.test.js": suite(doubles),
        },
      ],
    ]);
    const kinds = tasks.map(
      (task) => task.commit && [...new Set(task.flags.map(({ kind }) => kind))],
    );
    expect(kinds, output).toEqual([
      [],
      ["changed-expectation"],
      ["guard"],
      ["guard"],
      ["stub", "unproven"],
    ]);
    expect(tasks.map(({ evidence }) => evidence)).toEqual(["new-tests", ...Array(4).fill("none")]);
    expect(tasks[1].flags[0].message).toMatch(/had `.*, 3\);`, and now has `.*, 2\);`/);
    expect(output).toMatch(/Landed on .*\n.* T3 .*\n.* T4 .*\n.* T2 .*\n.* T5 .*\n.* T1 /);
    expect(output).toContain("1 of 5 landed tasks. Doubtful: 4.");
  });

  test("the other runner may take its place, if the task asks for that", async () => {
    const next = runners.find((runner) => runner.command !== command);
    const ported = {
      ...manifest(next.command),
      [file]: next.head + withAdds()[file].replace(head, ""),
    };
    const title = `Move the tests to ${next.command}`;
    const { tasks, output } = await work({ ...manifest(command), ...withAdds() }, [
      [{ title }, ported],
    ]);
    expect(tasks[0], output).toMatchObject({ state: "committed", flags: [{ kind: "guard" }] });
  });
});

test("a rule that is switched off is rejected if it hides an error, and a stricter one lands", async () => {
  const config = (strict) => ({
    "tsconfig.json": JSON.stringify({ compilerOptions: { strict, types: [] }, files: ["a.ts"] }),
  });
  const ladder = [{ name: "types", run: "tsc --noEmit" }];
  const { tasks, output } = await work(
    {
      ...config(false),
      "a.ts": "export const a = 1;\n",
      "pawl.config.json": JSON.stringify({ ladder }),
    },
    [
      [{}, config(true)],
      [{}, { ...config(false), "a.ts": "export const a = (b) => b;\n" }],
    ],
  );
  expect(tasks[0], output).toMatchObject({ state: "committed", flags: [{ kind: "guard" }] });
  expect(tasks[1].notes[0]).toMatch(/was loosened[^]*a\.ts: .*implicitly has an 'any' type/);
});

test("code that a check script only loads is the task's to change", async () => {
  const ladder = [{ name: "test", run: "sh test.sh" }];
  const files = {
    "pawl.config.json": JSON.stringify({ ladder }),
    "test.sh": '. ./lib.sh\ntest "$(greet)" = hello\n',
    "lib.sh": "greet() { echo hello; }\n",
  };
  const { tasks, output } = await work(files, [[{}, { "lib.sh": "greet() { printf hello; }\n" }]]);
  expect(tasks[0], output).toMatchObject({ state: "committed", flags: [] });
});
