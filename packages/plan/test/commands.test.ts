import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { read } from "./plans.ts";

const taskWith = (fields: object) => read([{ title: "a", ...fields }]).tasks[0];

test.each([
  "npm test -- pager",
  "CI=1 pnpm vitest run",
  "cd web && bun run build",
  "test -f a.ts || test -f b.ts",
  "./scripts/check.sh",
  "go test ./...",
  "ruff check .",
  'python -c "import the.app"',
  "grep -q works notes.txt",
  "tillctl lint --strict",
  "! git diff --quiet",
])("%s is run", (command) => {
  expect(taskWith({ testCommands: [command] })).toMatchObject({ verify: [command], details: "" });
});

test.each([
  "Open the till and count the coins",
  "npm test passes",
  "npm run build (no warnings)",
  "run npm test",
  "test the receipt",
  "make sure it prints",
  "go to /till",
  "Run `npm test`",
  "npm test -- <file>",
  "typecheck",
  "comprobar que imprime",
  "レジを開く",
])("%s is text", (prose) => {
  const plan = read([{ title: "a", testCommands: ["`npm test`", prose] }]);
  expect(plan.tasks[0]).toMatchObject({ verify: ["npm test"], details: `testCommands: ${prose}` });
  expect(plan.warnings).toEqual([expect.stringContaining("not a command")]);
});

test.each(["validation", "verification", "testStrategy", "tests", "command"])(
  "%s is never run",
  (key) => {
    expect(taskWith({ [key]: "npm test" })).toMatchObject({
      verify: [],
      details: `${key}: npm test`,
    });
  },
);

test("verify is never a sentence, and names an unknown program only in Pawl's own format", () => {
  const tasks = [{ title: "a", verify: ["Check the till", "tillctl lint", "make lint"] }];
  expect(read({ tasks }).tasks[0].verify).toEqual(["tillctl lint", "make lint"]);
  expect(read({ features: tasks }).tasks[0].verify).toEqual(["make lint"]);
});

test.each([
  { qualityGates: ["make lint", "Looks right"] },
  { qualityGates: { lint: "make lint", review: true } },
  { metadata: { quality_gates: ["make lint"] } },
  { verifyCommand: "make lint" },
  { verification: { commands: [{ name: "lint", command: "make lint" }] } },
])("the plan's %j is added to every task", (header) => {
  const plan = read({
    ...header,
    stories: [{ title: "a", verify: ["make a", "make lint"] }, { title: "b" }],
  });
  expect(plan.verify).toEqual(["make lint"]);
  expect(plan.tasks.map(({ verify }) => verify)).toEqual([["make lint", "make a"], ["make lint"]]);
});

test("a command object reaches its program exactly, with its directory and environment", () => {
  const root = mkdtempSync(path.join(tmpdir(), "pawl-plan-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const odd = `it's $HOME; "x" *`;
  mkdirSync(path.join(root, odd));
  const args = [odd, "", " a\nb "];
  const show =
    "JSON.stringify([path.basename(process.cwd()), process.env.ODD, ...process.argv.slice(1)])";
  const place = { cwd: odd, env: { ODD: odd } };
  const { verify } = taskWith({
    testCommands: [
      { mode: "process", program: process.execPath, args: ["-p", show, ...args], ...place },
      { mode: "shell", shell: "posix", script: 'true; echo "$ODD|${PWD##*/}"', ...place },
    ],
  });
  const [direct, script] = verify.map((command) =>
    execFileSync("sh", ["-c", command], { cwd: root, encoding: "utf8" }),
  );
  expect(JSON.parse(direct)).toEqual([odd, odd, ...args]);
  expect(script).toBe(`${odd}|${odd}\n`);
});

test.each([
  { program: "make", cwd: "a/../../b" },
  { program: "make", cwd: "/b" },
  { program: "make", env: { "A B": "1" } },
  { mode: "shell", shell: "powershell", script: "dir" },
  { command: "make", enabled: false },
])("the command object %j is not run", (command) => {
  expect(taskWith({ testCommands: [command] }).verify).toEqual([]);
});
