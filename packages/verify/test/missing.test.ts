import { expect, test } from "vitest";
import { captured, scratchProject } from "./scratch-project.ts";

const FILES = {
  "package.json": { scripts: { lint: "no-such-tool ." } },
  "bin/script": "#!/usr/bin/env no-such-tool\n",
  playwright: captured("playwright"),
  jest: captured("jest"),
};

test.each(["no-such-tool --check", "bash -c 'true; no-such-tool'", "script", "npm run lint"])(
  "%s lacks a program",
  async (command) => {
    const { missing } = await scratchProject(FILES).run(command);
    expect(missing).toEqual({ kind: "program", name: "no-such-tool" });
  },
  30_000,
);

test.each([
  "./check.sh",
  "no-such-tool; exit 1",
  "no-such-tool; ./check.sh",
  "echo 'sh: 1: no-such-tool: not found'; exit 127",
  "echo 'sh: 1: cat: not found' >&2; exit 127",
  "cat jest; echo 'sh: 1: no-such-tool: not found' >&2; exit 127",
])("%s is the project's own failure", async (command) => {
  expect((await scratchProject(FILES).run(command)).missing).toBeNull();
});

test("Playwright lacks its browser", async () => {
  const { missing } = await scratchProject(FILES).run("cat playwright; exit 1");
  expect(missing).toEqual({ kind: "browser", name: "chromium" });
});
