import fs from "node:fs";
import { execa } from "execa";
import { onTestFinished } from "vitest";
import { Project } from "../../support/project.ts";
import { folderWith, fromCondaForge } from "./conda-forge.ts";

const packages = ["bubblewrap", "socat", "ripgrep"];
const programs = ["bwrap", "socat", "rg"];

/** The folders that hold what the sandbox needs: those on PATH, or else one that is installed, once. */
export async function installSandboxTools(): Promise<string[]> {
  if (!programs.every(folderWith)) {
    if (folderWith("micromamba")) return [await fromCondaForge("sandbox-tools", packages)];
    await execa("apt-get", ["install", "-y", ...packages]);
  }
  return [...new Set(programs.flatMap((program) => folderWith(program) ?? []))];
}

/** A project outside /tmp, which the sandbox hides as a whole: there every wall would seem to stand. */
export function createExposedProject(files: Record<string, string>): Project {
  const project = new Project(fs.realpathSync(fs.mkdtempSync("/var/tmp/pawl-e2e-")));
  onTestFinished(() => project.dispose());
  project.git("init", "-q", "-b", "main");
  project.commit({ "README.md": "# Sample\n", ...files }, "Start");
  return project;
}
