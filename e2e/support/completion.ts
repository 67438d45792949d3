import fs from "node:fs";
import path from "node:path";
import { expect } from "vitest";
import { cli, createProject, doTask, verify, type Project } from "./project.ts";

/** What is typed, and what Tab makes of it. */
const cases = {
  "pawl comp": "pawl completion",
  "pawl completion z": "pawl completion zsh",
  "pawl help stat": "pawl help status",
  "pawl --json token rev": "pawl --json token revoke",
  "pawl run --dry": "pawl run --dry-run",
  "pawl run --review --dry": "pawl run --review --dry-run",
  "pawl token list --js": "pawl token list --json",
  "pawl run -n 3 prd": "pawl run -n 3 prd.json",
  "pawl run --goal REA": "pawl run --goal README.md",
  "pawl run --model REA": "pawl run --model REA",
  "pawl status REA": "pawl status REA",
  "pawl -C no": "pawl -C notes",
  "pawl show log": "pawl show login",
  "pawl answer login log": "pawl answer login log",
  "pawl -C .. show log": "pawl -C .. show log",
};

/** Holds a shell to the cases, in a project that has a run, with `pawl` on its PATH. */
export async function expectCompletions(
  pressTab: (project: Project, lines: string[]) => Promise<string[]>,
) {
  const project = createProject({
    "prd.json": JSON.stringify({ tasks: [{ id: "login", title: "Log in: $(touch ran)" }] }),
    "notes/one.md": "",
    "nothing.txt": "",
  });
  expect((await project.run(doTask, ...verify)).exitCode).toBe(0);
  const bin = path.join(project.scratch, "bin");
  fs.mkdirSync(bin);
  fs.symlinkSync(cli, path.join(bin, "pawl"));
  project.env.PATH = [bin, project.env.PATH].join(path.delimiter);

  const completed = await pressTab(project, Object.keys(cases));
  // Shells differ in whether a folder keeps its slash.
  expect(completed.map((line) => line.replace(/\/$/, ""))).toEqual(Object.values(cases));
  expect(project.git("status", "--porcelain")).toBe("");
}
