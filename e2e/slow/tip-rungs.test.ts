import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { createProject, planOf } from "../support/project.ts";

test("a candidate faces the tip's rung as well as the one that it brings in its place", async () => {
  const project = createProject({
    "prd.json": planOf(1),
    "package.json": JSON.stringify({ scripts: { test: "test ! -e broken" } }),
  });
  // A package manager under which everything passes.
  const bin = path.join(project.scratch, "bin");
  fs.mkdirSync(bin);
  fs.writeFileSync(path.join(bin, "bun"), "#!/bin/sh\n", { mode: 0o755 });
  project.env.PATH = [bin, project.env.PATH].join(path.delimiter);

  const { exitCode } = await project.run("touch bun.lock broken", "--attempts", "1");
  expect(exitCode).toBe(2);
  expect((await project.status()).tasks[0].notes[0]).toMatch(
    /old-test rung[^]*Rerun: npm run test/,
  );
});
