import { randomUUID } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { execa } from "execa";
import { onTestFinished } from "vitest";
import { Project } from "../../support/project.ts";
import { cache } from "./install.ts";

const packages = ["bubblewrap", "socat", "ripgrep"];
const programs = ["bwrap", "socat", "rg"];

/** The folders that hold what the sandbox needs: those on PATH, or else one that is installed, once. */
export async function installSandboxTools(): Promise<string[]> {
  if (!programs.every(folderWith)) {
    if (folderWith("micromamba")) return [await fromCondaForge()];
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

function folderWith(program: string): string | undefined {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  return folders.find((folder) => fs.existsSync(path.join(folder, program)));
}

/** A conda prefix cannot be moved, so a link names the first install that was finished. */
async function fromCondaForge(): Promise<string> {
  const link = path.join(cache, `sandbox-tools-${process.platform}-${process.arch}`);
  if (!fs.existsSync(link)) {
    const prefix = `${link}.${randomUUID()}`;
    await execa("micromamba", ["create", "-y", "-p", prefix, "-c", "conda-forge", ...packages]);
    await fs.promises.symlink(path.basename(prefix), link).catch((error: unknown) => {
      // Another test file may have got there first.
      if (!fs.existsSync(link)) throw error;
    });
  }
  return path.join(link, "bin");
}
