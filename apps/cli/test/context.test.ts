import fs from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { contextOf } from "../src/context.ts";

test("a folder that is gone is told apart from one that was named wrongly", () => {
  const [before, folder] = [process.cwd(), fs.mkdtempSync(path.join(tmpdir(), "pawl-cli-"))];
  onTestFinished(() => process.chdir(before));
  process.chdir(folder);
  fs.rmdirSync(folder);
  expect(() => contextOf({})).toThrow("The folder that you are in is gone");
  expect(() => contextOf({ C: folder })).toThrow(`Cannot enter the folder ${folder}.`);
  expect(contextOf({ C: before }).which.cwd).toBe(fs.realpathSync(before));
});
