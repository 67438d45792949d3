import { spawnSync } from "node:child_process";
import path from "node:path";
import { expect } from "vitest";
import type { Project } from "./project.ts";

/** Checks out every commit of the run: one parent, one task, marked in the plan, and green. */
export function expectGreenHistory(project: Project, ladder: string) {
  const clone = path.join(project.scratch, "history");
  project.git("clone", "-q", ".", clone);
  const lines = project.git("log", "--reverse", "--format=%H %P", "main..pawl/prd").split("\n");
  expect(lines).toHaveLength(project.landed().length);

  for (const [index, [commit = "", ...parents]] of lines.map((line) => line.split(" ")).entries()) {
    expect(parents).toHaveLength(1);
    project.git("-C", clone, "checkout", "-q", commit);
    expect(spawnSync("sh", ["-c", ladder], { cwd: clone }).status, commit).toBe(0);
    const done = project
      .landed()
      .slice(0, index + 1)
      .sort();
    const { tasks } = JSON.parse(project.show("prd.json", commit));
    const marked: string[] = tasks.flatMap((task: { id: string; passes: boolean }) =>
      task.passes ? task.id : [],
    );
    expect(marked.sort()).toEqual(done);
    const log = project.show("agent-progress.txt", commit);
    expect(log.match(/(?<=^## )T\d+/gm)?.sort()).toEqual(done);
  }
}
