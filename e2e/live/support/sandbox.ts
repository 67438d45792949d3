import fs from "node:fs";
import { onTestFinished } from "vitest";
import { installKit } from "../../../scripts/programs.mjs";
import { Project } from "../../support/project.ts";

/** The folders that hold what the sandbox needs. */
export const installSandboxTools = (): Promise<string[]> => installKit("sandbox");

/** A project outside /tmp, which the sandbox hides as a whole: there every wall would seem to stand. */
export function createExposedProject(files: Record<string, string>): Project {
  const project = new Project(fs.realpathSync(fs.mkdtempSync("/var/tmp/pawl-e2e-")));
  onTestFinished(() => project.dispose());
  project.git("init", "-q", "-b", "main");
  project.commit({ "README.md": "# Sample\n", ...files }, "Start");
  return project;
}
