import type { ProjectFiles } from "@pawl/engine/ports";
import { shellQuote } from "@pawl/process/text";
import { readPackageJson, type PackageJson } from "../package-json.ts";
import { directChecks } from "./direct-checks.ts";
import type { Folder } from "./folder.ts";
import { formatters } from "./formatters.ts";
import { installScripts } from "./install-scripts.ts";
import { memberChecks } from "./member-checks.ts";
import { detectPackageManager, installStep, skipsScripts } from "./package-manager.ts";
import { playwrightPort } from "./playwright-port.ts";
import { checkScripts } from "./script-rungs.ts";
import { STEPS, type Toolchain } from "./steps.ts";
import { findWorkspaces } from "./workspaces.ts";

const BUILT_FILE = /^(?:\.\/)?(?:dist|build|lib|out|esm|cjs)\//;

/** Each step is the root's script, else the members' scripts, else a direct call of its tool. */
export async function detectJavaScript(
  files: ProjectFiles,
  folder: Folder,
): Promise<Toolchain | null> {
  const root = folder.has("package.json") ? await readPackageJson(files, "") : null;
  if (root === null) return null;
  const manager = await detectPackageManager(folder, root);
  const workspaces = await findWorkspaces(files, folder, root);
  const { declared, members } = workspaces;

  const own = (await checkScripts(root.scripts, workspaces)).map((found) => ({
    ...found,
    run: `${manager.program} run ${shellQuote(found.script)}`,
  }));
  // A build that happens to run the compiler is no reason to leave out a script for the types.
  const done = own.flatMap(({ step, covers }) => (step === "build" ? [step] : covers));
  const open = STEPS.filter((step) => !done.includes(step));
  const scripted = [...own, ...(await memberChecks(open, workspaces, manager))];
  const unscripted = STEPS.filter((step) => !scripted.some(({ covers }) => covers.includes(step)));
  const direct = await directChecks(unscripted, { folder, root, manager, workspaces });

  const needsInstall = root.dependencies.size > 0 || declared;
  const scripts = (await skipsScripts(folder)) ? undefined : installScripts(manager, root, members);
  const scriptsAlone = scripts === undefined ? [] : [{ run: scripts, when: ["**"] }];
  return {
    checks: [...scripted, ...direct].map(({ step, run }) => ({ step, name: step, run })),
    setup: needsInstall
      ? [{ ...installStep(manager, folder.names), isInstall: true, scripts }]
      : scriptsAlone,
    fix: formatters(folder, root, manager),
    port: await playwrightPort(files, folder, root, members),
    buildsFirst: members.some(hasBuiltEntry),
  };
}

function hasBuiltEntry({ entryPoints }: PackageJson): boolean {
  return entryPoints.some((path) => BUILT_FILE.test(path));
}
