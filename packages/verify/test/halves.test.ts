import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { halvesOf } from "../src/halves/halves.ts";
import { scratchProject } from "./scratch-project.ts";

const files = {
  "package.json": { scripts: { pretest: "lint", test: "tsc && npm run unit", unit: "mocha" } },
  "web/package.json": { scripts: { test: "a && b", own: "a $npm_package_version && b" } },
};
const worktree = { read: async (path) => (files[path] ? JSON.stringify(files[path]) : null) };

test.each([
  ["a && b 2>&1 | c", ["a", "b 2>&1 | c"]],
  ["a 'x && y' \"&&\" && $(b && c)", ["a 'x && y' \"&&\"", "$(b && c)"]],
  ["cd x && export A=1 && a && b", ["cd x && export A=1 && a", "cd x && export A=1 && b"]],
  ["(cd x && a && b) && c", ["cd x && a", "cd x && b", "c"]],
  ["(cd x && a) && (cd y && b)", ["(cd x && a)", "(cd y && b)"]],
  ["test -d x && clean x", ["test -d x", "test -d x && clean x"]],
  ["a && b || c", ["a && b || c"]],
  ["a; b && c", ["a; b && c"]],
  ["if a && b; then c; fi", ["if a && b; then c; fi"]],
  ["npm test", ["lint", "tsc", "npm run unit"]],
  ["npm test -- x", ["npm test -- x"]],
  ["cd web && pnpm run test", ["cd web && a", "cd web && b"]],
  ["cd web && npm run own", ["cd web && npm run own"]],
])("the halves of %s", async (command, halves) => {
  expect((await halvesOf(command, worktree)).map((half) => half.command)).toEqual(halves);
});

test("a red half of a script does not hide the next, which finds the package's programs", async () => {
  const project = scratchProject({
    "package.json": { scripts: { check: "types && true && style" } },
    "node_modules/.bin/types": "#!/bin/sh\necho 'a.ts(1,1): error TS1: No.'; exit 2",
    "node_modules/.bin/style": "#!/bin/sh\ntouch ran; echo 'FAIL tabs'; exit 1",
  });
  expect((await project.run("npm run check")).parts).toBeUndefined();
  expect(existsSync(join(project.cwd, "ran")), "only the ratchet runs it").toBe(false);
  expect((await project.run("npm run check", {}, { everyFailure: true })).parts).toMatchObject([
    { command: "types", red: { failures: [{ file: "a.ts", rule: "TS1" }] } },
    { command: "true", red: null },
    { command: "style", red: { failures: [{ message: "FAIL tabs" }] } },
  ]);
}, 30_000);
