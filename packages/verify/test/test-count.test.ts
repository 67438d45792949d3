import { expect, test } from "vitest";
import { captured, scratchProject } from "./scratch-project.ts";

async function count(command, files = {}) {
  const outputs = ["jest", "vitest", "go-cached", "go-test", "turbo-replay", "turbo-quiet"];
  const project = scratchProject({
    ...Object.fromEntries(outputs.map((name) => [name, captured(name)])),
    ...files,
  });
  return (await project.run(command)).tests;
}

test.each([
  ["several runners are summed on a green run", "cat jest && cat vitest", 6],
  ["Go's cached results count", "cat go-cached", 1],
  ["Turborepo's replayed logs count", "cat turbo-replay", 1],
  ["logs that Turborepo hides void the count", "cat turbo-quiet", null],
  ["Go without -v voids the others' count", "cat jest go-test", null],
  ["no runner", "echo '  3 passed'", null],
  ["a command that reads the change", "cat jest $PAWL_CHANGED", null],
  ["--changed", "cat jest; true --changed", null],
  ["related", "cat jest; true vitest related a.ts", null],
  ["--bail on a green run", "cat jest; true --bail", 3],
  ["--bail on a red run", "cat jest; false --bail", null],
  ["a red task that ends its siblings", "cat jest; false turbo run test", null],
  ["a run that was killed", "cat jest; kill $$", null],
])("%s", async (_, command, expected) => {
  expect(await count(command)).toBe(expected);
});

test("a script narrows the command that runs it, however deep", async () => {
  const files = {
    "package.json": { scripts: { test: "npm run unit", unit: "sh unit.sh", all: "cat jest" } },
    "unit.sh": "cat jest $PAWL_BASE",
  };
  expect(await count("npm test", files)).toBeNull();
  expect(await count("npm run all", files)).toBe(3);
}, 30_000);
