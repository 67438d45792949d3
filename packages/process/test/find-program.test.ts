import { mkdirSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { findProgram } from "../src/index.ts";
import { scratchFolder } from "./harness.ts";

test("finds the first executable file on the given PATH", async () => {
  const folders = Array.from({ length: 4 }, scratchFolder);
  const [folder, unexecutable, first, second] = folders.map((name) => `${name}/tool`);
  mkdirSync(folder);
  writeFileSync(unexecutable, "");
  for (const file of [first, second]) writeFileSync(file, "", { mode: 0o755 });
  const env = { PATH: folders.join(":") };

  expect(await findProgram("tool", env)).toBe(first);
  expect(await findProgram(second, env)).toBe(second);
  expect(await findProgram("sh", env)).toBeNull();
});
