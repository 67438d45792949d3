import fs from "node:fs";
import path from "node:path";
import type { Project } from "./project.ts";

/** Every byte, mode and time of a checkout's files, and of what git keeps for that checkout. */
export function snapshotCheckout(project: Project) {
  const files = fs
    .readdirSync(project.dir, { recursive: true, encoding: "utf8" })
    .filter((name) => name.split(path.sep)[0] !== ".git");
  const ofGit = ["index", "HEAD", "config", "info/exclude"].map((name) => `.git/${name}`);
  const describe = (name: string) => {
    const file = path.join(project.dir, name);
    const stats = fs.lstatSync(file, { throwIfNoEntry: false });
    return stats?.isFile()
      ? [stats.mode, stats.mtimeMs, fs.readFileSync(file, "hex")]
      : stats?.mode;
  };
  return {
    files: Object.fromEntries([...files, ...ofGit].map((name) => [name, describe(name)])),
    refs: project.git("for-each-ref", "refs/heads/main", "refs/stash", "refs/tags"),
  };
}
