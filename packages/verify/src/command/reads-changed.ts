import type { ProjectFiles } from "@pawl/engine";
import { openFolder } from "../detect/folder.ts";
import { findWorkspaces } from "../detect/workspaces.ts";
import { readPackageJson } from "../package-json.ts";
import { readPrograms, scriptsOf } from "./scripts.ts";
import type { Package } from "./worktree.ts";

/** Whether `PAWL_CHANGED` is named by the command, or by a script or program that it comes to run. */
export async function readsChanged(command: string, files: ProjectFiles): Promise<boolean> {
  const manifest = await readPackageJson(files, "");
  const rootPackage = manifest && { ...manifest, folder: "." };
  let packages: Promise<Package[]> | undefined;
  const scripts = await scriptsOf(command, {
    rootPackage,
    packages: () => (packages ??= packagesOf(files, rootPackage)),
  });
  const texts = [...scripts.map(({ text }) => text), ...(await readPrograms(scripts, files))];
  return texts.some((text) => /\bPAWL_CHANGED\b/.test(text));
}

async function packagesOf(files: ProjectFiles, root: Package | null): Promise<Package[]> {
  if (root === null) return [];
  const { members } = await findWorkspaces(files, await openFolder(files, ""), root);
  return [root, ...members];
}
