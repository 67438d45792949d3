import fs from "node:fs";
import { expect, test } from "vitest";
import { createFolder } from "../support/project.ts";

test("the demo needs no agent or git identity, and shows a failure, a note and a retry", async () => {
  const folder = createFolder();
  folder.write({ "../user/.gitconfig": "" });
  folder.env.TMPDIR = folder.scratch;
  const { exitCode, stderr } = await folder.pawl("demo");

  expect(exitCode, stderr).toBe(0);
  expect(stderr).toContain("scripted");
  expect(stderr).toMatch(/T1 landed[^]*T2 failed[^]*Rerun: [^]*T2 attempt 2[^]*T3 landed/);
  expect(stderr).not.toContain("warning");
  expect(fs.readdirSync(folder.dir)).toEqual([]);
  expect(fs.existsSync(folder.home)).toBe(false);
});
