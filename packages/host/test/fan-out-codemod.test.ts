import { spawnSync } from "node:child_process";
import { readPlan } from "@pawl/plan";
import { expect, test } from "vitest";
import { codemodCommand } from "../src/fan-out/codemod.ts";

const taskWith = (fields: object) =>
  readPlan(Buffer.from(JSON.stringify({ tasks: [{ title: "a", ...fields }] }))).tasks[0];

function run(template: string, fields: object) {
  const { status, stdout } = spawnSync("sh", ["-c", codemodCommand(template, taskWith(fields))!], {
    encoding: "utf8",
    cwd: import.meta.dirname,
  });
  return { status, stdout };
}

test("one command stays as it is filled in", () => {
  expect(codemodCommand("tool {files}", taskWith({ files: ["a.js", "b c.js"] }))).toBe(
    "tool a.js 'b c.js'",
  );
  expect(codemodCommand("tool ${file}", taskWith({}))).toBe("tool ${file}");
  expect(codemodCommand("tool {file}", taskWith({}))).toBeNull();
});

test("files and items both fill it, and only a file is kept from looking like an option", () => {
  expect(run("printf '<%s>' {item}", { files: ["-it's.js"], items: ["-x", " a b"] })).toEqual({
    status: 0,
    stdout: "<./-it's.js><-x>< a b>",
  });
});

test.each([
  "printf {file}; test {file} != b",
  "printf {file}; test {file} != b;",
  "false || printf {file} && test {file} != b # why)",
  "printf {file}\ntest {file} != b || exit 1\nexit 0",
  "cd ../src/fan-out && printf {file} && test {file} != b",
  "cat <<END | tr -d '\\n'; test {file} != b\n{file}\nEND",
])("the commands of %j run in turn until one fails", (template) => {
  expect(run(template, { files: ["a", "b", "c"] })).toEqual({ status: 1, stdout: "ab" });
  expect(run(template, { files: ["a", "c"] })).toEqual({ status: 0, stdout: "ac" });
});
