import type { Detected, ProjectFiles } from "@pawl/engine";
import { readPackageJson } from "./package-json.ts";
import { detectPackageManager, installStep } from "./package-manager.ts";
import { scriptRungs } from "./script-rungs.ts";
import { lifecycleSteps } from "./setup-inputs.ts";
import { findWorkspaces } from "./workspaces.ts";

export async function detect(files: ProjectFiles): Promise<Detected> {
  const names = await files.list("");
  const root = await readPackageJson(files, "");
  if (root === null) return { rungs: [], setup: [], fix: [], port: null };

  const manager = await detectPackageManager(files, names, root);
  const workspaces = await findWorkspaces(files, root);
  const needsInstall = root.hasDependencies || workspaces.declared;
  return {
    fix: [],
    port: null,
    rungs: await scriptRungs(root, manager, workspaces),
    setup: [
      ...(needsInstall ? [installStep(manager, names)] : []),
      ...lifecycleSteps(root, manager),
    ],
  };
}
