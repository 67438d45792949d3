// A file that a task reads but does not hash would let the cache pass a broken tree.
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import manifest from "../../package.json" with { type: "json" };

const root = path.resolve(import.meta.dirname, "../..");
const names = /turbo run (.*?) --/.exec(manifest.scripts.test)[1].split(" ");

function dryRun(env = {}) {
  const json = execFileSync("node_modules/.bin/turbo", ["run", ...names, "--dry=json"], {
    cwd: root,
    env: { ...process.env, TURBO_TELEMETRY_DISABLED: "1", ...env },
    stdio: ["ignore", "pipe", "pipe"],
    encoding: "utf8",
    maxBuffer: Infinity,
  });
  return JSON.parse(json);
}

const { tasks, globalCacheInputs } = dryRun();
const real = tasks.filter(({ command }) => command !== "<NONEXISTENT>");
const ids = real.map(({ taskId }) => taskId);
const hashed = new Map();

/** The files in a task's hash: the global ones, its own, and those of the tasks that it depends on. */
function filesOf(id) {
  if (!hashed.has(id)) {
    const { directory, inputs, dependencies } = tasks.find(({ taskId }) => taskId === id);
    const own = Object.keys(inputs).map((file) => path.join(directory, file));
    const inherited = dependencies.flatMap((each) => [...filesOf(each)]);
    hashed.set(id, new Set([...Object.keys(globalCacheInputs.files), ...own, ...inherited]));
  }
  return hashed.get(id);
}

const everyFile = [...filesOf("//#format:check")];
const filesAt = (place) => everyFile.filter((file) => `${file}/`.startsWith(`${place}/`));

/** The packages whose task of this name runs again when a file at `place` changes. */
function rerun(name, place) {
  const files = filesAt(place);
  return real
    .filter(({ task, taskId }) => task === name && files.some((file) => filesOf(taskId).has(file)))
    .map((task) => task.package.replace("@pawl/", ""))
    .sort();
}

const packages = everyFile
  .filter((file) => /^(e2e|(apps|packages)\/[^/]+)\/package\.json$/.test(file))
  .map((file) => path.dirname(file));
const taskOf = (folder, name) => `@pawl/${path.basename(folder)}#${name}`;

test.each(packages)("%s is linted, and has its types checked and its tests run", (folder) => {
  expect(ids).toContain(taskOf(folder, "lint"));
  if (existsSync(path.join(root, folder, "src")))
    expect(ids).toContain(taskOf(folder, "typecheck"));
  if (filesAt(`${folder}/test`).length > 0) expect(ids).toContain(taskOf(folder, "test"));
});

test("every task is cached, for one toolchain", () => {
  expect(real.filter(({ resolvedTaskDefinition }) => !resolvedTaskDefinition.cache)).toEqual([]);
  const hashes = new Set(real.map(({ hash }) => hash));
  expect(dryRun({ TOOLCHAIN: "another" }).tasks.filter(({ hash }) => hashes.has(hash))).toEqual([]);
});

test("a package's source reruns the package and those that import it, and no other", () => {
  expect(rerun("test", "packages/evals/src")).toEqual(["cli", "e2e", "evals"]);
  expect(rerun("typecheck", "apps/http/src")).toEqual(["cli", "e2e", "http", "library", "web"]);
  expect(rerun("lint", "apps/cli/src")).toEqual(["cli", "e2e"]);
  expect(rerun("test", "apps/web/src")).toEqual(["e2e"]);
  expect(rerun("test", "packages/engine/drizzle")).toContain("host");
});

test("the bundle hashes all of the source, whatever its kind", () => {
  const source = packages.flatMap((folder) => filesAt(`${folder}/src`));
  expect(source.filter((file) => !filesOf("//#bundle").has(file))).toEqual([]);
});

test("a package's tests rerun nothing in another package", () => {
  expect(rerun("test", "packages/engine/test")).toEqual(["engine"]);
  expect(rerun("lint", "packages/engine/test")).toEqual(["engine"]);
  expect(rerun("typecheck", "packages/engine/test")).toEqual([]);
  expect(rerun("bundle", "packages/engine/test")).toEqual([]);
});

test.each([
  ["README.md", []],
  ["e2e/live", []],
  ["e2e/slow", []],
  ["demo", ["e2e"]],
  ["docs/commands.md", ["e2e"]],
  ["examples/lis", ["e2e"]],
  ["suites", ["e2e"]],
  ["surface", ["e2e"]],
  ["pnpm-lock.yaml", ["e2e"]],
  ["pawl.schema.json", ["e2e", "host"]],
  ["packages/agents/test/fixtures/claude", ["agents", "e2e"]],
])("%s is read by the tests of %j", (place, readers) => {
  expect(rerun("test", place)).toEqual(readers);
});

test.each([
  [".oxlintrc.json", "lint"],
  ["tsconfig.json", "typecheck"],
  ["vitest.config.mjs", "test"],
  ["package.json", "test"],
])("%s reruns every %s", (file, name) => {
  expect(rerun(name, file)).toHaveLength(real.filter(({ task }) => task === name).length);
});

test.each(packages.filter((folder) => ids.includes(taskOf(folder, "test"))))(
  "the tests of %s hash every file that their code names by a path",
  (folder) => {
    const inputs = filesOf(taskOf(folder, "test"));
    const code = filesAt(folder).filter(
      (file) => inputs.has(file) && /\.(ts|mjs)$/.test(file) && !file.includes("/fixtures/"),
    );
    const named = new Set(code.flatMap((file) => placesNamedIn(file)));
    const outside = [...named].filter((place) => !`${place}/`.startsWith(`${folder}/`));
    expect(outside.flatMap(filesAt).filter((file) => !inputs.has(file))).toEqual([]);
  },
);

/** What a file reaches with `../`, or with a `fromRoot` helper. A template counts up to its first gap. */
function placesNamedIn(file) {
  const text = readFileSync(path.join(root, file), "utf8");
  const relative = /(?:from |import\(|URL\(|dirname, )["`](\.\.\/[^"`$]*)/g;
  const fromRoot = /(?:fromRoot|expectCurrent)\(["`]([^"`$]+)/g;
  return [
    ...[...text.matchAll(relative)].map(([, to]) => path.join(path.dirname(file), to)),
    ...[...text.matchAll(fromRoot)].map(([, to]) => to),
  ].map((place) => place.replace(/\/$/, ""));
}
