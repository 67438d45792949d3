import fs from "node:fs";
import path from "node:path";
import type { Project } from "./project.ts";

/** Has every later Node process of the project run this module first. */
export function preload(project: Project, source: string) {
  const file = path.join(project.scratch, "preload.mjs");
  fs.writeFileSync(file, source);
  project.env.NODE_OPTIONS = `--import ${JSON.stringify(file)}`;
}
