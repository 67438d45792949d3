import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import picomatch from "picomatch";
import { describe, expect, onTestFinished, test } from "vitest";
import { verifier } from "../src/index.ts";
import { detect, filesOf, rungsOf } from "./detect-harness.ts";

const node = (scripts, more = {}) => ({ scripts, devDependencies: { vitest: "4" }, ...more });
const tested = node({ test: "vitest" });
const aTest = 'test("adds", () => {});';

test("each folder's toolchain has its own rungs and setup", async () => {
  const { rungs, setup, toolchains } = await detect({
    "frontend/package.json": node({ test: "vitest", build: "vite build" }),
    "frontend/package-lock.json": "",
    "services/api/pyproject.toml": "[tool.pytest.ini_options]",
    "services/api/uv.lock": "",
  });
  expect(rungs.map(({ name, run }) => `${name}: ${run}`)).toEqual([
    "frontend-test: cd frontend && npm run test",
    "services-api-pytest: cd services/api && uv run --frozen pytest",
    "frontend-build: cd frontend && npm run build",
  ]);
  expect(setup).toMatchObject([
    {
      run: "cd frontend && npm ci --no-audit --no-fund",
      when: expect.arrayContaining(["frontend/package-lock.json"]),
    },
    { run: "cd services/api && uv sync --locked" },
  ]);
  expect(toolchains).toMatchObject([
    { name: "JavaScript", folder: "frontend", testCommands: ["cd frontend && npm run test"] },
    { name: "Python", folder: "services/api", extensions: [".py"] },
  ]);
});

test("PHP and its assets are both checked", async () => {
  const tree = {
    "composer.json": { scripts: { test: "phpunit" } },
    "package.json": node({ build: "vite build" }),
  };
  expect(await rungsOf(tree)).toEqual(["composer-test: composer test", "build: npm run build"]);
});

test.each([
  "examples/app",
  "test/fixtures/app",
  "tests/app",
  "vendor/lib",
  "third_party/lib",
  "node_modules/lib",
  "create/template-vue",
  ".github/actions/a",
  "docs",
])("a project in %s is no part", async (folder) => {
  const tree = {
    "package.json": tested,
    [`${folder}/package.json`]: tested,
    [`${folder}/Makefile`]: "test:",
  };
  expect(await rungsOf(tree)).toEqual(["test: npm run test"]);
});

test.each([
  [
    {
      "package.json": { workspaces: ["p/*"] },
      "p/a/package.json": tested,
      "other/package.json": tested,
    },
  ],
  [{ "Cargo.toml": "[workspace]", "a/Cargo.toml": "[package]", "a/tests/a.rs": "" }],
  [{ "pom.xml": "<module>a</module>", "a/pom.xml": "", "a/src/test/java/ATest.java": "" }],
  [{ "settings.gradle": "", "a/build.gradle": "", "a/src/test/java/ATest.java": "" }],
  [{ "a.sln": "", "tests/A.Tests/A.Tests.csproj": "" }],
  [
    {
      "CMakeLists.txt": "enable_testing()",
      "a/CMakeLists.txt": "project(a)\nenable_testing()",
      "a/a_test.c": "",
    },
  ],
  [{ "pytest.ini": "", "a/pyproject.toml": "[tool.pytest]", "a/test_a.py": "" }],
  [{ "go.mod": "", "stub/go.mod": "" }],
  [{ "package.json": tested, "android/build.gradle": "", "android/app/src/test/ATest.java": "" }],
])("%j is one part", async (tree) => {
  expect((await detect(tree)).toolchains.map(({ folder }) => folder)).toEqual([""]);
});

test.each([
  [{ "go.mod": "", "sdk/go.mod": "", "sdk/a/a_test.go": "" }, "cd sdk && go test ./..."],
  [
    { "package.json": tested, "core/Cargo.toml": "[package]", "core/src/lib.rs": "#[test]" },
    "cd core && cargo test",
  ],
  [{ "src/A/A.csproj": "", "tests/A.Tests/A.Tests.csproj": "" }, "cd tests/A.Tests && dotnet test"],
  [
    {
      "package.json": tested,
      "client/package.json": node({ build: "vite build" }),
      "client/yarn.lock": "",
    },
    "cd client && yarn run build",
  ],
  [
    {
      "pyproject.toml": '[tool.uv.workspace]\nmembers = ["api"]',
      "uv.lock": "",
      "api/pyproject.toml": "[tool.pytest]",
    },
    "cd api && uv run --frozen pytest",
  ],
])("%j runs %s", async (tree, run) => {
  expect((await detect(tree)).rungs.map((rung) => rung.run)).toContain(run);
});

test("what a root script runs in a folder is not run twice, but is set up", async () => {
  const { rungs, setup } = await detect({
    "package.json": { scripts: { test: "npm --prefix web test" } },
    "web/package.json": node({ test: "vitest", lint: "eslint ." }),
  });
  expect(rungs.map(({ run }) => run)).toEqual(["cd web && npm run lint", "npm run test"]);
  expect(setup.map(({ run }) => run)).toEqual([expect.stringMatching(/^cd web && npm install/)]);
});

test("a Makefile that only wraps the parts' tests is no rung", async () => {
  const tree = { Makefile: "test:\n\tcd web && npm test\n", "web/package.json": tested };
  expect(await rungsOf(tree)).toEqual(["web-test: cd web && npm run test"]);
});

test("a folder's name is safe in commands and globs, and its formatter gets only its files", async () => {
  const folder = "it's [an] api";
  const dir = mkdtempSync(`${tmpdir()}/pawl-detect-`);
  onTestFinished(() => rmSync(dir, { recursive: true }));
  mkdirSync(`${dir}/${folder}`);
  writeFileSync(`${dir}/gofmt`, '#!/bin/sh\necho "${PWD##*/}: $*"', { mode: 0o755 });
  const { fix, setup } = await detect({
    [`${folder}/go.mod`]: "",
    [`${folder}/package.json`]: tested,
  });

  const args = ["-c", fix[0], "sh", "main.go", `${folder}/a b.go`, "web/c.go"];
  const output = execFileSync("/bin/sh", args, { cwd: dir, env: { PATH: dir } });

  expect(output.toString()).toBe(`${folder}: -w -- ./a b.go\n`);
  expect(picomatch.isMatch(`${folder}/package.json`, setup[0].when)).toBe(true);
});

describe("tests that no rung runs", () => {
  const untested = (tree) => verifier.untestedParts(filesOf(tree), Object.keys(tree));

  test.each([
    [
      { "package.json": node({ build: "tsc" }), "src/a.test.ts": aTest },
      "JavaScript",
      "",
      "npm test",
    ],
    [
      { "package.json": tested, "backend/test_app.py": "def test_a(): pass" },
      "Python",
      "backend",
      "cd backend && python3 -m pytest",
    ],
    [
      { "package.json": tested, "api/mix.exs": "", "api/test/a_test.exs": "test" },
      "Elixir",
      "api",
      "cd api && mix test",
    ],
    [
      { "package.json": tested, "composer.json": {}, "src/ATest.php": "<?php" },
      "PHP",
      "",
      "vendor/bin/phpunit",
    ],
    [
      {
        "go.mod": "",
        "web/package.json": node({ test: "karma start --watch" }),
        "web/a.spec.js": aTest,
      },
      "JavaScript",
      "web",
      "cd web && npm test",
    ],
    [
      { "go.mod": "", "web/package.json": node({ build: "vite build" }), "web/a.spec.js": aTest },
      "JavaScript",
      "web",
      "cd web && npm test",
    ],
    [
      { "package.json": tested, "a/b/c/d/go.mod": "", "a/b/c/d/a_test.go": "package a" },
      "Go",
      "a/b/c/d",
      "cd a/b/c/d && go test ./...",
    ],
    [
      {
        "package.json": { workspaces: ["*"] },
        "a/package.json": tested,
        "b/package.json": node({ test: "mocha -w" }),
        "b/test/b.js": aTest,
      },
      "JavaScript",
      "b",
      "cd b && npm test",
    ],
  ])("are found in %j", async (tree, name, folder, command) => {
    expect(await untested(tree)).toEqual([
      { name, folder, command, example: Object.keys(tree).at(-1) },
    ]);
  });

  test.each([
    [{ "package.json": node({ build: "tsc" }), "pages/test.tsx": "export default Page" }],
    [
      {
        "package.json": node({ build: "tsc" }),
        "e2e/a.spec.ts": aTest,
        "examples/a.test.ts": aTest,
      },
    ],
    [{ "package.json": node({ lint: "eslint . && vitest" }), "a.test.ts": aTest }],
    [
      {
        "package.json": tested,
        "test/python/setup.py": "",
        "test/python/test_a.py": "def test_a():",
      },
    ],
    [{ "package.json": tested, "scripts/test_release.py": "def test_a():" }],
    [
      {
        "package.json": { ...tested, workspaces: ["p/*"] },
        "p/a/package.json": {},
        "p/a/a.test.ts": aTest,
      },
    ],
    [{ Makefile: "test:\n\tmix test\n", "mix.exs": "", "test/a_test.exs": "test" }],
    [
      {
        "package.json": { scripts: { test: "cd api && mix test" } },
        "api/mix.exs": "",
        "api/a_test.exs": "test",
      },
    ],
    [{ "package.json": { scripts: { test: "mix test" } }, "mix.exs": "", "a_test.exs": "test" }],
    [
      {
        "package.json": tested,
        "requirements.txt": "",
        "app/tests.py": "# Create your tests here.",
      },
    ],
  ])("are not found in %j", async (tree) => {
    expect(await untested(tree)).toEqual([]);
  });
});
