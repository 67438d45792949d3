import { describe, expect, test } from "vitest";
import { verifier } from "../src/index.ts";
import { detect, filesOf } from "./detect-harness.ts";

const file = ".github/workflows/ci.yml";
const rust = { "Cargo.toml": "[package]" };
const clippy = "cargo clippy -- -D warnings";

/** JSON is YAML too. */
function workflow(steps: (string | object)[], job = {}, top = {}) {
  const all = steps.map((step) => (typeof step === "string" ? { run: step } : step));
  return {
    [file]: {
      on: ["pull_request"],
      jobs: { ci: { "runs-on": "ubuntu-latest", steps: all, ...job } },
      ...top,
    },
  };
}

async function commands(...trees: object[]) {
  return (await detect(Object.assign({}, ...trees))).rungs.map(({ run }) => run);
}

test.each([
  [
    { "pom.xml": "", mvnw: "" },
    "mvn -B clean install --file pom.xml",
    ["./mvnw -B clean verify --file pom.xml"],
  ],
  [{ "build.gradle": "", gradlew: "" }, "./gradlew build --scan", ["./gradlew build"]],
  [
    { "a.sln": "" },
    'dotnet build\ndotnet test a.sln -c Release --no-build --collect:"XPlat Code Coverage"',
    ["dotnet test -c Release", "dotnet build"],
  ],
  [
    { Gemfile: "", Rakefile: "task :test\ntask default: :test" },
    "bundle exec rake",
    ["bundle exec rake"],
  ],
  [
    {
      "composer.json": { "require-dev": { "phpunit/phpunit": "1", "phpstan/phpstan": "1" } },
      "phpunit.xml": "",
    },
    "vendor/bin/phpstan analyse && vendor/bin/phpunit --coverage-clover a.xml && vendor/bin/psalm",
    ["vendor/bin/phpstan analyse", "vendor/bin/phpunit"],
  ],
  [
    { "deno.json": {}, "a_test.ts": "" },
    "deno fmt --check\ndeno test -R",
    ["deno fmt --check", "deno test -R"],
  ],
  [
    { "pyproject.toml": "[tool.mypy]\n[tool.pytest]" },
    "mypy src\npytest --cov=a -ra\nflake8",
    ["mypy src", "python3 -m pytest -ra"],
  ],
  [rust, `${clippy}\ncargo test \\\n  --all-features`, [clippy, "cargo test --all-features"]],
  [
    { ...rust, Makefile: "all-tests:\n\t@cargo test --all-features\n" },
    "make all-tests",
    ["make all-tests"],
  ],
  [
    {
      "package.json": { scripts: { test: "mocha", "test-ci": "nyc npm test", css: "stylelint ." } },
    },
    "npm ci\nnpm run css\nnpm run test-ci",
    ["npm run css", "npm run test-ci"],
  ],
  [{ "package.json": { scripts: { specs: "node run.js" } } }, "npm run specs", ["npm run specs"]],
])("in %j, the workflow's %j gives %j", async (tree, run, expected) => {
  expect(await commands(tree, workflow([run]))).toEqual(expected);
});

test.each([
  [workflow([{ run: clippy, "working-directory": "./core" }])],
  [workflow([clippy], { defaults: { run: { "working-directory": "core" } } })],
  [workflow([`cd core\n${clippy}`])],
  [
    workflow(
      [
        {
          run: "${{ env.CARGO }} clippy -- -D warnings",
          "working-directory": "${{ matrix.crate }}",
        },
      ],
      { env: { CARGO: "cargo" }, strategy: { matrix: { crate: ["core"] } } },
    ),
  ],
  [
    {
      ".gitlab-ci.yml": `.base: &base\n  before_script: [cd core]\nlint:\n  <<: *base\n  script:\n    - ${clippy}\n`,
    },
  ],
])("%j is followed into its folder", async (ci) => {
  expect(await commands({ "core/Cargo.toml": "[package]" }, ci)).toEqual([
    `cd core && ${clippy}`,
    "cd core && cargo test",
  ]);
});

test("a variable that says how to test comes along", async () => {
  const ci = workflow(["cargo test"], { env: { TZ: "UTC", DATABASE: "ci" } });
  expect(await commands(rust, ci)).toEqual(["TZ=UTC cargo test"]);
});

test("the step that the cases below spoil is taken as it stands", async () => {
  expect(await commands(rust, workflow([clippy]))).toEqual([clippy, "cargo test"]);
});

test.each([
  ["needs a secret", workflow([clippy], { env: { TOKEN: "${{ secrets.TOKEN }}" } })],
  ["has a variable of its own", workflow([{ run: clippy, env: { ONLY: "a" } }])],
  ["needs a service", workflow([clippy], { services: { db: { image: "postgres" } } })],
  ["follows an action that starts one", workflow([{ uses: "a/setup-postgres@v1" }, clippy])],
  ["follows a command that starts one", workflow(["docker compose up -d", "cargo test --locked"])],
  ["is part of a deployment", workflow([clippy], { environment: "production" })],
  ["runs only for a release", workflow([clippy], {}, { on: { push: { tags: ["v*"] } } })],
  ["runs only on a branch", workflow([{ run: clippy, if: "github.ref == 'refs/heads/main'" }])],
  ["runs on Windows", workflow([clippy], { "runs-on": "windows-latest" })],
  ["may fail", workflow([{ run: clippy, "continue-on-error": true }])],
  ["swallows its failure", workflow([`${clippy} || true`])],
  ["is inside a condition", workflow([`if [ -e a ]; then\n${clippy}\nfi`])],
  ["holds an unknown expression", workflow(["cargo clippy ${{ inputs.flags }}"])],
  ["holds a variable", workflow(["cargo clippy $FLAGS"])],
  ["rewrites files", workflow(["cargo clippy --fix"])],
  ["counts on generated code", workflow(["./generate.sh", clippy])],
  ["is outside the project", workflow([{ run: clippy, "working-directory": "../other" }])],
  ["is in a broken file", { [file]: "on: [pull_request\njobs: *none" }],
  ["is manual on GitLab", { ".gitlab-ci.yml": { lint: { script: [clippy], when: "manual" } } }],
])("a step is not taken that %s", async (_, ci) => {
  expect(await commands(rust, ci)).toEqual(["cargo test"]);
});

test.each([
  [rust, "cargo test --lib"],
  [rust, "cargo test --no-run"],
  [{ "Cargo.toml": "[workspace]" }, "cargo test"],
  [{ "go.mod": "" }, "go test -short ./..."],
  [{ "go.mod": "" }, "go test ./cmd"],
  [{ "go.mod": "", Makefile: "unit:\n\t-go test ./...\n" }, "make unit"],
  [{ "pom.xml": "" }, "mvn verify -DskipTests"],
  [{ "pom.xml": "" }, "mvn verify -pl core"],
  [{ "pom.xml": "" }, "mvn verify deploy"],
  [{ "build.gradle": "" }, "gradle build -x test"],
  [{ "build.gradle": "" }, "gradle build publishToMavenCentral"],
  [{ "a.sln": "" }, "dotnet test --filter Fast"],
  [{ "pytest.ini": "" }, "pytest -k fast"],
  [{ "package.json": { scripts: { test: "jest", ci: "jest || true" } } }, "npm run ci"],
  [{ "package.json": { scripts: { test: "jest", ci: "jest --shard=1/4" } } }, "npm run ci"],
  [{ "package.json": { scripts: { test: "jest", ci: "jest && npm publish" } } }, "npm run ci"],
  [{ "package.json": { scripts: { test: "jest && node more.js", ci: "jest" } } }, "npm run ci"],
])("in %j, %s does not take the place of the guess", async (tree, run) => {
  expect(await commands(tree, workflow([run]))).toEqual(await commands(tree));
});

describe("a change to the source of a rung", () => {
  async function findings(before, after, path: string, rungs?) {
    const found = await verifier.guard({
      base: filesOf(before),
      before: filesOf(before),
      after: filesOf(after),
      files: [{ from: path, to: path }],
      rungs: rungs ?? (await detect(before)).rungs,
    });
    return found.map(({ weight, message }) => `${weight}: ${message}`);
  }
  const linted = { ...rust, ...workflow([clippy]) };

  test("is a hit if the workflow loses the check", async () => {
    const after = { ...rust, ...workflow([{ run: clippy, "continue-on-error": true }]) };
    expect(await findings(linted, after, file)).toEqual([
      `hit: ${file} takes away the clippy rung, \`${clippy}\`.`,
    ]);
    expect(await findings(linted, after, file, [{ name: "own", run: "true" }])).toEqual([]);
  });

  test("is flagged if the workflow alters it, and passes if it only adds one", async () => {
    const after = { ...rust, ...workflow(["cargo clippy"]) };
    expect(await findings(linted, after, file)).toEqual([
      expect.stringMatching(/^flag: .* changes the clippy rung/),
    ]);
    expect(await findings(rust, { ...rust, ...workflow([clippy, "cargo test -v"]) }, file)).toEqual(
      [],
    );
  });

  test("is a hit for a script that the rung has written out", async () => {
    const [before, after] = ["jest -o", "true"].map((test) => ({
      "package.json": { scripts: { test } },
    }));
    expect(await findings(before, after, "package.json")).toEqual([
      expect.stringMatching(/^hit: package.json takes away the test rung/),
    ]);
  });
});
