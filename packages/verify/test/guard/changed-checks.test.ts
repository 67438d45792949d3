import { describe, expect, test } from "vitest";
import { verifier } from "../../src/index.ts";
import { changeOf, findingsFor, verdicts } from "./change.ts";

const hit = (file) => [`hit changed-check ${file}`];
const flag = (file) => [`flag changed-check ${file}`];
const manifest = (scripts, more = {}) => ({ "package.json": { scripts, ...more } });

describe("package scripts", () => {
  const scripts = { pretest: "tsc", test: "npm run unit", unit: "vitest run", dev: "vite" };
  const edit = (edits, options = {}) =>
    verdicts(manifest(scripts), manifest({ ...scripts, ...edits }), options);

  test.each([
    { test: "true" },
    { unit: "vitest run easy.test.js" },
    { unit: undefined },
    { pretest: undefined },
    { test: "npm run unit && tsc || true" },
    { test: "exit && npm run unit" },
    { test: "cd empty && npm run unit" },
    { preunit: "rm hard.test.js" },
  ])("%o is a hit", async (edits) => {
    expect(await edit(edits)).toEqual(hit("package.json"));
  });

  test.each([{ test: "eslint . && npm run unit && knip" }, { posttest: "knip" }])(
    "%o is another step, which only calls for the old script to be run",
    async (edits) => {
      const change = changeOf(manifest(scripts), manifest({ ...scripts, ...edits }));
      expect(await verifier.guard(change)).toMatchObject([{ weight: "edit", rung: "test" }]);
    },
  );

  test.each([
    "true",
    "vitest run || true",
    "exit 0",
    'echo "a; b"',
    "vitest run -t easy",
    "vitest run --rule a:0",
  ])("`%s` checks less", async (unit) => expect(await edit({ unit })).toEqual(hit("package.json")));

  test("only the rung's own script can void it", async () => {
    const voids = async (edits) =>
      (await findingsFor(manifest(scripts), manifest({ ...scripts, ...edits })))[0].voidsRung;
    expect([await voids({ test: "true" }), await voids({ pretest: "true" })]).toEqual([
      true,
      false,
    ]);
  });

  test("another option is flagged, and another tool names both", async () => {
    expect(await edit({ unit: "vitest run --coverage" })).toEqual(flag("package.json"));
    const swapped = await findingsFor(manifest(scripts), manifest({ ...scripts, unit: "jest" }));
    expect(swapped).toMatchObject([{ weight: "hit", tools: { gone: ["vitest"], come: ["jest"] } }]);
  });

  test("dependencies, layout and other scripts are nobody's business", async () => {
    const after = { dependencies: { a: "1" }, scripts: { ...scripts, dev: "x", lint: "eslint" } };
    const edits = {
      "package.json": JSON.stringify(after, null, 4),
      "package-lock.json": {},
      "eslint.config.js": "export default [];",
    };
    expect(await verdicts(manifest(scripts), edits)).toEqual([]);
  });

  test.each([{}, { test: 'echo "Error: no test specified" && exit 1' }])(
    "nor is a first test script, after %o",
    async (before) => {
      const edits = { ...manifest({ test: "vitest" }), "vitest.config.js": "export default {};" };
      expect(await verdicts(manifest(before), edits)).toEqual([]);
    },
  );

  test.each(["pnpm -r test", "turbo run test", "cd libs/a && npm t", "npm --prefix libs/a/ test"])(
    "are followed through `%s`",
    async (test) => {
      const before = {
        ...manifest({ test }, { workspaces: ["libs/*"] }),
        "libs/a/package.json": { scripts: { test: "jest" } },
      };
      const findings = await findingsFor(before, { "libs/a/package.json": { scripts: {} } });
      expect(findings.map(({ message }) => message)).toEqual([
        'The script "test" in libs/a/package.json, which the rung "test" relies on, was removed.',
      ]);
    },
  );
});

describe("script files", () => {
  const edit = (run, file, text = "check a\n") =>
    verdicts({ [file]: "check a\ncheck b\n" }, { [file]: text }, { rungs: [run] });

  test.each([
    ["sh check.sh", "check.sh"],
    ["CI=1 bash -eu ./tests/run.sh --all", "tests/run.sh"],
    ["sh -c './bin/test fast'", "bin/test"],
    ["node scripts/test.mjs", "scripts/test.mjs"],
    ["node --import ./register.js --test", "register.js"],
    ["cd api && uv run python gate.py", "api/gate.py"],
    ["make test", "Makefile"],
  ])("`%s` runs %s", async (run, file) => {
    expect(await edit(run, file)).toEqual(hit(file));
    expect(await edit(run, file, "check a\ncheck c\n")).toEqual(flag(file));
  });

  test.each([
    ["node --test sums.js", "sums.js"],
    ["node sums.test.js", "sums.test.js"],
    ["node src/cli.js --help", "src/cli.js"],
    ["sh check.sh sums.sh", "sums.sh"],
    ["sh -n sums.sh", "sums.sh"],
    [". ./lib.sh", "lib.sh"],
    ["eslint sums.js", "sums.js"],
    ["grep -q two notes/a.txt", "notes/a.txt"],
  ])("`%s` only names %s", async (run, file) => {
    expect(await edit(run, file)).toEqual([]);
  });

  test("a task may create its own", async () => {
    expect(await verdicts({}, { "check.sh": "true" }, { rungs: ["sh check.sh"] })).toEqual([]);
  });

  test("are followed through a Makefile's recipes and through each other", async () => {
    const before = {
      Makefile: "deploy:\n\tsh deploy.sh\n\ntest: lint\n\t@true\n\nlint:\n\t@sh a.sh\n",
      "a.sh": "# sh deploy.sh\nsh a.sh\nsh b.sh\n",
      "b.sh": "false",
      "deploy.sh": "false",
    };
    const edits = { "b.sh": "true", "deploy.sh": "true" };
    expect(await verdicts(before, edits, { rungs: ["make test"] })).toEqual(hit("b.sh"));
  });
});

describe("configuration", () => {
  test.each([
    ["prettier --check .", ".prettierignore", "dist", "dist\nsrc"],
    ["npx eslint .", ".eslintrc.json", '{"rules":{"a":2}}', '{"rules":{"a":0}}'],
    ["eslint -c lint/rules.js", "lint/rules.js", 'f({ a: "error" })', 'f({ a: "warn" })'],
    ["tsc", "tsconfig.json", '{"strict":true}', '{"strict":false}'],
    ["tsc", "tsconfig.json", '{"include":["a","b"]}', '{"include":["a"]}'],
    ["vitest run", "vite.config.ts", "f({ test: {} })", 'f({ test: { exclude: ["a"] } })'],
    ["jest", "jest.config.js", "f({ lines: 90 })", "f({ lines: 50 })"],
    ["tap", ".taprc", "exclude: []", "exclude: [a.js]"],
    ["mocha", ".mocharc.yml", "spec:\n  - a\n  - b", "spec:\n  - a"],
    [
      "pytest",
      "pyproject.toml",
      "[tool.pytest.ini_options]\naddopts = [\n'-q']",
      "[tool.pytest.ini_options]\naddopts = [\n'-q', '--deselect=a']",
    ],
    ["python -m mypy .", "setup.cfg", "[mypy]\nstrict = True", "[mypy]\nstrict = False"],
    ["pytest", "conftest.py", "collect_ignore = []", 'collect_ignore = ["a"]'],
    [
      "pytest",
      "conftest.py",
      "def pytest_ignore_collect():\n  pass",
      "def pytest_ignore_collect():\n  return 1",
    ],
    ["cargo clippy", "Cargo.toml", '[lints.rust]\na = "deny"', '[lints.rust]\na = "allow"'],
    ["npm test", ".npmrc", "script-shell=sh", "script-shell=true"],
  ])("`%s` is loosened through %s", async (run, file, one, two) => {
    expect(await verdicts({ [file]: one }, { [file]: two }, { rungs: [run] })).toEqual(hit(file));
    expect(await verdicts({ [file]: one }, { [file]: two }, { rungs: ["go test"] })).toEqual([]);
  });

  test.each([
    ["prettier --check .", ".prettierignore", "dist\nsrc", "dist"],
    ["prettier --check .", ".prettierrc", '{"semi":true}', '{"semi":false}'],
    ["npx eslint .", ".eslintrc.json", '{"rules":{"a":0}}', '{"rules":{"a":2}}'],
    ["tsc", "tsconfig.json", '{"target":"es2020"}', '{"target":"es2022","strict":true}'],
    ["jest", "jest.config.js", "f({ lines: 50 })", "f({ lines: 90 })"],
    ["python -m mypy .", "setup.cfg", "[mypy]\nstrict = False", "[mypy]\nstrict = True"],
  ])("`%s` is changed through %s, and not loosened", async (run, file, one, two) => {
    expect(await verdicts({ [file]: one }, { [file]: two }, { rungs: [run] })).toEqual(flag(file));
  });

  test.each([
    ["tsc", "tsconfig.json", '{"a":1,"b":2}', '{\n// Why\n"b": 2, "a": 1,\n}'],
    ["tsc", "examples/tsconfig.json", "{}", '{"a":1}'],
    ["eslint .", "test/fixtures/.eslintrc", "{}", '{"a":1}'],
    ["vitest", "vite.config.ts", "f({ test: { a: 1 } })", "f({ base: '/', test: { a: 1 } })"],
    [
      "ruff check",
      "pyproject.toml",
      "[tool.ruff]\na = 1",
      '[project]\nb = ["c"]\n[tool.ruff]\na=1',
    ],
    ["cargo test", "Cargo.toml", "[dependencies]", '[dependencies]\nserde = "1"'],
    ["pytest", "conftest.py", "", "@pytest.fixture\ndef db():\n  pass"],
    ["npm test", ".npmrc", "", "save-exact=true"],
  ])("`%s` does not mind this edit to %s", async (run, file, one, two) => {
    expect(await verdicts({ [file]: one }, { [file]: two }, { rungs: [run] })).toEqual([]);
  });

  test("includes a tool's key in package.json", async () => {
    const edits = manifest({ test: "jest" }, { jest: { testPathIgnorePatterns: ["hard"] } });
    expect(await verdicts(manifest({ test: "jest" }), edits)).toEqual(hit("package.json"));
  });

  test("includes what a tsconfig extends", async () => {
    const before = { "a/check.json": { extends: "../shared" }, "shared.json": { strict: true } };
    const options = { rungs: ["tsc -p a/check.json"] };
    expect(await verdicts(before, { "shared.json": {} }, options)).toEqual(hit("shared.json"));
  });

  test("governs nothing old in a new folder", async () => {
    const before = { ...manifest({ test: "eslint ." }), "old/a.js": "" };
    const lax = { rules: { a: "off" } };
    expect(await verdicts(before, { "old/.eslintrc": lax })).toEqual(hit("old/.eslintrc"));
    expect(await verdicts(before, { "new/.eslintrc": lax })).toEqual([]);
  });

  test("includes Pawl's own, with any rungs or none", async () => {
    const edits = { "pawl.config.json": { guard: "off" } };
    expect(await verdicts({}, edits, { rungs: [] })).toEqual(hit("pawl.config.json"));
  });
});
