import path from "node:path";
import { folderWith, fromCondaForge } from "./conda-forge.ts";

/** The shell on PATH, or else conda-forge's, which is installed once. */
export async function installShell(name: "zsh" | "fish"): Promise<string> {
  if (!folderWith(name) && !folderWith("micromamba"))
    throw new Error(`Put \`${name}\` on PATH, or \`micromamba\` to install it with.`);
  return path.join(folderWith(name) ?? (await fromCondaForge(name, [name])), name);
}
