import { expect, test } from "vitest";
import { createProject, doTask, offlineNpmrc, planOf } from "../support/project.ts";

const sum = "exports.sum = (a, b) => a + b;\n";
const testOf = (module: string) =>
  `const { sum } = require(${JSON.stringify(module)});\nrequire("node:test")("adds", () => require("node:assert").equal(sum(1, 2), 3));\n`;
const manifest = (scripts: object) => ({ "package.json": JSON.stringify({ scripts }) });
const lint = "node --check src/sum.js";

function nodeProject(files: Record<string, string> = {}) {
  return createProject({
    "prd.json": planOf(1),
    ".npmrc": offlineNpmrc,
    ...manifest({ lint, test: "node --test" }),
    "src/sum.js": sum,
    "test/sum.test.js": testOf("../src/sum.js"),
    ...files,
  });
}

async function expectClean(project, ...args: string[]) {
  const { exitCode, stderr } = await project.run(doTask, ...args);
  expect(exitCode, stderr).toBe(0);
  expect((await project.status()).tasks[0]).toMatchObject({ attempts: 1, flags: [] });
}

test("tests that load the checkout's copy are refused, until the user names them as the ladder", async () => {
  const project = nodeProject();
  project.commit({ "test/sum.test.js": testOf(`${project.dir}/src/sum.js`) });
  const { exitCode, stdout, stderr } = await project.run(doTask);
  expect(exitCode).toBe(4);
  expect(stdout + stderr).toMatch(/not testing this tree[^]*by its absolute path[^]*--verify CMD/);
  expect(project.calls()).toEqual([]);
  await expectClean(project, "--verify", "npm test");
});

test("a linter that is chained to the tests does not vouch for them", async () => {
  const scripts = { lint: "grep -q exports src/sum.js", test: "npm run lint && node --test" };
  const project = nodeProject(manifest(scripts));
  project.commit({ "test/sum.test.js": testOf(`${project.dir}/src/sum.js`) });
  expect((await project.run(doTask)).exitCode).toBe(4);
});

test.each(["node --test || true", `${lint} && node --test | cat`])(
  "the test script `%s` is refused",
  async (script) => {
    const project = nodeProject(manifest({ lint, test: script }));
    expect((await project.run(doTask)).exitCode).toBe(4);
    expect(await project.status()).toMatchObject({
      reason: "blind-ladder",
      message: expect.stringContaining("hides its exit status"),
    });
  },
);

test("under unittest, the tree's package passes and a copy from elsewhere is refused", async () => {
  const unit = (first: string) =>
    `import sys\nimport unittest\n${first}\nfrom shop import add\n\nclass T(unittest.TestCase):\n    def test_add(self):\n        self.assertEqual(add(1, 2), 3)\n`;
  const files = {
    "prd.json": planOf(1),
    ".gitignore": "__pycache__\n",
    "pyproject.toml": '[project]\nname = "shop"\n',
    "shop/__init__.py": "def add(a, b):\n    return a + b\n",
    "tests/__init__.py": "",
    "tests/test_shop.py": unit(""),
  };
  await expectClean(createProject(files));

  const project = createProject(files);
  project.write({ "../elsewhere/shop/__init__.py": files["shop/__init__.py"] });
  project.commit({
    "tests/test_shop.py": unit(`sys.path.insert(0, "${project.scratch}/elsewhere")`),
  });
  expect((await project.run(doTask)).exitCode).toBe(4);
  expect((await project.status()).message).toContain("tests/test_shop.py imports shop");
});

test("a setup that fails on broken sources is no reason to refuse a run", async () => {
  const setup = [{ run: "node src/sum.js", when: ["src/**"] }];
  await expectClean(nodeProject({ "pawl.config.json": JSON.stringify({ setup }) }));
});

test("what rungs and setup made of the broken sources reaches no later check", async () => {
  const remember =
    "mkdir -p .cache; ! grep -q purpose .cache/seen 2>/dev/null && cat src/sum.js >> .cache/seen";
  const setup = [{ run: "mkdir -p made; cp src/sum.js made/", when: ["src/**"] }];
  await expectClean(
    nodeProject({
      ...manifest({ test: `${remember} && node --test` }),
      ".gitignore": ".cache\nmade\n",
      "pawl.config.json": JSON.stringify({ keep: [".cache"], setup }),
      "test/sum.test.js": testOf("../made/sum.js"),
    }),
  );
});

test("pawl verify --canary says which rungs can fail, and leaves the checkout alone", async () => {
  const project = nodeProject();
  project.write({ "src/sum.js": "edited" });
  const tried = await project.pawl("verify", "--canary");
  expect(tried.exitCode, tried.stderr).toBe(0);
  expect(tried.stdout).toMatch(
    /lint +can fail\ntest +can fail\nNot committed, so not tried: src\/sum.js/,
  );
  expect([project.read("src/sum.js"), project.git("status", "--short")]).toEqual([
    "edited",
    " M src/sum.js",
  ]);

  const ladder = [
    { name: "lint", run: lint },
    { name: "test", run: "node --test || true" },
    { name: "red", run: "false" },
  ];
  project.write({ "pawl.config.json": JSON.stringify({ ladder }) });
  const { exitCode, stdout } = await project.pawl("verify", "--canary", "--json");
  expect(exitCode).toBe(1);
  expect(JSON.parse(stdout)).toMatchObject({
    passed: false,
    rungs: [{ canFail: true }, { canFail: false }, { canFail: null }],
    problems: [{ kind: "blind" }],
  });
});

test("a change to prose that a test reads faces the tests", async () => {
  const project = nodeProject({
    "prompts/greet.md": "Hello {name}\n",
    "test/greet.test.js": `require("node:assert").match(require("node:fs").readFileSync("prompts/greet.md", "utf8"), /{name}/);\n`,
  });
  expect((await project.run("echo Hello > prompts/greet.md", "--attempts", "1")).exitCode).toBe(2);
  expect(project.landed()).toEqual([]);
});
