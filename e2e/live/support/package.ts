import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { execa } from "execa";
import { createFolder, type Project } from "../../support/project.ts";
import { safePath } from "../../support/safe-path.ts";

export const checkout = path.resolve(import.meta.dirname, "../../..");

/** An install from here gets the committed HEAD. */
export const gitUrl = `git+${pathToFileURL(checkout).href}`;

/** The files that a commit of everything would hold. */
export async function sourceFiles(...folders: string[]): Promise<string[]> {
  const args = ["ls-files", "-z", "--cached", "--others", "--exclude-standard", ...folders];
  const { stdout } = await execa("git", args, { cwd: checkout });
  return stdout.split("\0").filter((file) => file && fs.existsSync(path.join(checkout, file)));
}

/** A fresh clone, but with what is not committed yet. A build in the checkout would upset other tests. */
export async function copyCheckout(to: string): Promise<void> {
  for (const file of await sourceFiles()) fs.cpSync(path.join(checkout, file), path.join(to, file));
}

/** npm as a user would start it: with the machine's registry and cache, but no word of the script that runs the tests. */
export async function npm(cwd: string, ...args: string[]): Promise<string> {
  const ofTheScript = /^npm_(?!config_(registry|cache|userconfig|globalconfig)$)/i;
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !ofTheScript.test(name)),
  );
  const { stdout } = await execa("npm", [...args, "--prefer-offline", "--no-audit", "--no-fund"], {
    cwd,
    env: { ...env, PATH: safePath() },
    extendEnv: false,
    stdin: "ignore",
  });
  return stdout;
}

/** Gives the path of `pawl`. */
export async function installGlobally(prefix: string, spec: string, cwd = path.dirname(prefix)) {
  await npm(cwd, "install", "--global", "--prefix", prefix, spec);
  return path.join(prefix, "bin/pawl");
}

/** Makes a project that depends on these, and gives the path of its `pawl`. */
export async function installInProject(folder: string, ...specs: string[]) {
  fs.mkdirSync(folder);
  fs.writeFileSync(path.join(folder, "package.json"), '{ "private": true, "type": "module" }\n');
  await npm(folder, "install", ...specs);
  return path.join(folder, "node_modules/.bin/pawl");
}

/** Has the project start this `pawl` in place of the checkout's. */
export function using(pawl: string, project: Project = createFolder()): Project {
  project.program = [pawl];
  project.env.TMPDIR = project.scratch;
  return project;
}
