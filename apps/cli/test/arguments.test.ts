import { PawlError } from "@pawl/host";
import { expect, test, vi } from "vitest";
import { exitCodeOf } from "../src/exit-code.ts";
import { runProgram } from "../src/program/program.ts";
import { explainError } from "../src/report-error.ts";
import { runRequestOf, type RunArguments } from "../src/run-request.ts";
import { text } from "./samples.ts";

const { seen } = vi.hoisted(() => ({ seen: vi.fn() }));
vi.mock("../src/commands/run.ts", () => ({
  run: (args: RunArguments, globals: object) => seen({ ...runRequestOf(args), globals }),
}));

async function parse(...argv: string[]) {
  await runProgram(argv);
  return seen.mock.lastCall?.[0];
}

test("the flags hold only what was typed", async () => {
  expect((await parse("run")).flags).toStrictEqual({});
  const request = await parse(
    "run",
    "--no-verify",
    "--dry-run",
    "--reset-flags",
    "--no-keep-going",
    "--no-push",
  );
  expect(request).toMatchObject({ noVerify: true, resetFlags: true });
  expect(request.flags).toStrictEqual({ keepGoing: false, push: false });
});

test.each([
  ["run 7", undefined, { maxIterations: 7 }],
  ["run p.json 0", "p.json", { maxIterations: 0 }],
  ["run --once p.json", "p.json", { maxIterations: 1 }],
  ["run -- --json 3 -- x", undefined, { agentArgs: ["--json", "3", "--", "x"] }],
  ["run p.json -a claude -- 3", "p.json", { agent: "claude", agentArgs: ["3"] }],
])("%s", async (line, plan, flags) => {
  expect(await parse(...line.split(" "))).toEqual({ plan, flags, globals: {} });
});

test.each(["-C d --json --run r run", "run -C d --json --run r"])("%s", async (line) => {
  expect((await parse(...line.split(" "))).globals).toEqual({ C: "d", json: true, run: "r" });
});

test("each --verify is a rung with a short name of its own", async () => {
  const commands = [
    "npm run lint",
    "CI=1 npm test",
    "node --test",
    "./bin/check.sh -a",
    "[ -f a ]",
  ];
  const { flags } = await parse("run", ...commands.flatMap((command) => ["--verify", command]));
  const names = ["lint", "test", "test-2", "check", "verify"];
  expect(flags.ladder).toEqual(commands.map((run, index) => ({ name: names[index], run })));
});

test.each([
  ["run --atempts 3", "unknown option '--atempts'\nDid you mean --attempts?"],
  ["statsu", "Did you mean status?"],
  ["run -n many", "Give a whole number."],
  ["run 3 -n 4", "given twice"],
  ["run 3 --once", "given twice"],
  ["run a.json b.json", "A run has one plan"],
  ["run --verify x --no-verify", "cannot be used with"],
  ["run -a claude --agent-command x", "cannot be used with"],
])("%s is bad usage", async (line, message) => {
  const error = await runProgram(line.split(" ")).catch((thrown) => thrown);
  const { lines, exitCode } = explainError(error, false);
  expect(text(lines)).toContain(message);
  expect(exitCode).toBe(64);
});

test("a problem with the machine gives its cause and cure, never a stack", () => {
  const { lines, exitCode } = explainError(
    new PawlError("environment", "No git.", "Get it."),
    true,
  );
  expect([text(lines), exitCode]).toEqual(["pawl: No git.\nGet it.", 4]);
});

test("a fault shows its stack only when asked", () => {
  const fault = new TypeError("oops");
  expect(explainError(fault, false).exitCode).toBe(70);
  expect(text(explainError(fault, false).lines)).not.toContain("arguments.test.ts");
  expect(text(explainError(fault, true).lines)).toContain("arguments.test.ts");
});

test("a signal sets the exit code only of a run that it interrupted", () => {
  expect(exitCodeOf("interrupted", "SIGTERM")).toBe(143);
  expect(exitCodeOf("complete", "SIGINT")).toBe(0);
});
