import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { createProject } from "./project.ts";

const lisExample = fileURLToPath(new URL("../../examples/lis", import.meta.url));

export const lisSolution = (name: "quadratic" | "n-log-n") =>
  fs.readFileSync(path.join(lisExample, "solutions", `${name}.cjs`), "utf8");

/** A repository with the example's project committed. */
export function createLisProject() {
  const project = createProject();
  fs.cpSync(path.join(lisExample, "project"), project.dir, { recursive: true });
  project.git("add", "-A");
  project.git("commit", "-q", "-m", "State the goal");
  return project;
}
