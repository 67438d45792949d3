import path from "node:path";
import { installTool } from "../../../scripts/programs.mjs";

/** The folder that holds the real `git-lfs`. */
export async function installGitLfs(): Promise<string> {
  return path.dirname(await installTool("git-lfs"));
}
