import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { expect, onTestFinished, test } from "vitest";
import { detect, rungsOf } from "./detect-harness.ts";

test.each([
  [{ "pyproject.toml": '[project]\ndependencies = ["pytest-cov"]' }, []],
  [{ "pyproject.toml": "[tool.ruff", "Cargo.toml": "[package" }, []],
  [{ "pyproject.toml": "[tool.ruff.lint]" }, ["ruff: ruff check --no-fix ."]],
  [
    { "ruff.toml": "[format]" },
    ["ruff-format: ruff format --check .", "ruff: ruff check --no-fix ."],
  ],
  [
    { "requirements-dev.txt": "# ruff\nMypy>=1\npytest" },
    ["mypy: mypy .", "pytest: python3 -m pytest"],
  ],
  [{ "setup.cfg": "[mypy]\nfiles = src\n[other]" }, ["mypy: mypy"]],
  [{ "setup.cfg": "[mypy]\nstrict = true\n[options]\npackages = a" }, ["mypy: mypy ."]],
  [{ "pyproject.toml": "", "tests/conftest.py": "" }, ["pytest: python3 -m pytest"]],
  [{ "setup.py": "", "test/test_a.py": "def test_a(): pass" }, ["pytest: python3 -m pytest"]],
  [
    { "setup.py": "", "tests/__init__.py": "", "tests/test_a.py": "import unittest" },
    ["unittest: python3 -m unittest discover -s tests -t ."],
  ],
  [
    { "setup.py": "", "manage.py": "", "tests/test_a.py": "import unittest" },
    ["django-test: python3 manage.py test"],
  ],
  [{ "Cargo.toml": "[package]" }, ["cargo-test: cargo test"]],
  [
    { "Cargo.toml": "[workspace.lints.clippy]", "rustfmt.toml": "", "Cargo.lock": "" },
    [
      "cargo-fmt: cargo fmt --all --check",
      "clippy: cargo clippy --all-targets --workspace --locked",
      "cargo-test: cargo test --workspace --locked",
    ],
  ],
])("%j has the rungs %j", async (tree, expected) => {
  expect(await rungsOf(tree)).toEqual(expected);
});

test.each([
  [
    "uv.lock",
    '[project.optional-dependencies]\ntest = ["pytest"]\ngpu = ["torch"]',
    "uv sync --locked --extra test",
    "uv run --frozen pytest",
  ],
  [
    "poetry.lock",
    '[tool.poetry.group.test.dependencies]\npytest = "8"',
    "poetry install --no-interaction --with test",
    "poetry run pytest",
  ],
])("with %s the tools are installed first", async (lockfile, pyproject, install, run) => {
  expect(await detect({ [lockfile]: "", "pyproject.toml": pyproject })).toMatchObject({
    setup: [{ run: install, when: expect.arrayContaining([lockfile]) }],
    rungs: [{ run, heavy: true }],
  });
});

test("a mixed project has one ladder, and only files that exist are read", async () => {
  const tree = {
    "package.json": { scripts: { test: "vitest", lint: "eslint" } },
    "pyproject.toml": "[tool.mypy]\n[tool.pytest.ini_options]",
    "go.mod": "",
    "Cargo.toml": "[package]",
  };
  const reads = [];
  const { rungs } = await detect(tree, reads);
  expect(rungs.map(({ name }) => name).join(" ")).toBe(
    "gofmt lint go-vet mypy test pytest go-test cargo-test",
  );
  expect(reads).toEqual(["package.json", "pyproject.toml", "Cargo.toml"]);
});

test.each([
  ["gofmt", { "go.mod": "" }, "-w -- a b.go\n"],
  ["ruff", { "ruff.toml": "[format]" }, "format --force-exclude -- c.py\n"],
])("%s is given only its own files", async (program, tree, expected) => {
  const bin = mkdtempSync(`${tmpdir()}/pawl-detect-`);
  onTestFinished(() => rmSync(bin, { recursive: true }));
  writeFileSync(`${bin}/${program}`, '#!/bin/sh\necho "$@"', { mode: 0o755 });
  const files = ["a b.go", "vendor/v.go", "x/testdata/t.go", "c.py", "README.md"];
  const { fix } = await detect(tree);
  const output = execFileSync("/bin/sh", ["-c", fix[0], "sh", ...files], { env: { PATH: bin } });
  expect(output.toString()).toBe(expected);
});

test("each toolchain that has rungs is listed with its sources and its commands", async () => {
  const { toolchains } = await detect({
    "package.json": { scripts: { test: "node --test" } },
    "Cargo.toml": '[package]\nname = "a"',
  });
  expect(toolchains).toEqual([
    {
      name: "JavaScript",
      folder: "",
      extensions: expect.arrayContaining([".js", ".ts"]),
      commands: ["npm run test"],
      testCommands: ["npm run test"],
    },
    {
      name: "Rust",
      folder: "",
      extensions: [".rs"],
      commands: ["cargo test"],
      testCommands: ["cargo test"],
    },
  ]);
});
