import { posix } from "node:path";
import type { ProjectFiles, SetupStep } from "@pawl/engine/ports";
import { readPackageJson } from "../package-json.ts";
import { SETUP_INPUTS } from "./ecosystems.ts";
import { filesBelow, openFolder } from "./folder.ts";
import { installScripts } from "./install-scripts.ts";
import { detectPackageManager, installStep, skipsScripts } from "./package-manager.ts";
import { findWorkspaces } from "./workspaces.ts";

/** An install of the manifest's packages, perhaps in a folder, and perhaps with more to follow. */
const INSTALL =
  /^(?<enter>cd (?<folder>\w[\w./-]*|\.\/[\w./-]+) && )?(?<install>(?:npm (?:ci|i|install)|(?:pnpm|bun) (?:i|install)|yarn(?: install)?)(?: --?[\w=./,-]+)*)(?: && (?<rest>.+))?$/;

/** These make the command install somewhere else, or only some of the members. */
const ELSEWHERE = / (--(prefix|dir|cwd|filter|workspace|global)|-[CFgw])(=| |$)/;

/** Completes the user's setup steps. For one with no `when`, the inputs are inferred from its command. */
export async function completeSetup(
  configured: readonly { run: string; when?: SetupStep["when"] }[],
  files: ProjectFiles,
): Promise<SetupStep[]> {
  const hasInstall = configured.some(({ run }) => INSTALL.test(run.trim()));
  const steps: SetupStep[] = [];
  for (const { run, when } of configured) {
    if (when !== undefined) steps.push({ run, when });
    else if (hasInstall) steps.push(...(await splitAtInstall(run, files)));
    // It may be a script that installs, which the runner can tell from its outputs.
    else steps.push({ ...plainStep(run), scripts: (await installIn(files, "", run))?.scripts });
  }
  return steps;
}

/** What follows an install is a step of its own, so that it can run again without the install. */
async function splitAtInstall(command: string, files: ProjectFiles): Promise<SetupStep[]> {
  const { enter = "", folder = "", install, rest } = INSTALL.exec(command.trim())?.groups ?? {};
  // With a bare `;`, `||` or `&` in it, the rest would run even if the install failed.
  if (install === undefined || /;|\|\||(?<![&>])&(?!&)/.test(rest ?? ""))
    return [plainStep(command)];
  const plain = plainStep(enter + install);
  const found = ELSEWHERE.test(install) ? null : await installIn(files, folder, install);
  const first = {
    ...plain,
    when: [...plain.when, ...(found?.when ?? []).map((glob) => posix.join(folder, glob))],
    ...(found && { isInstall: true, scripts: found.scripts && enter + found.scripts }),
  };
  return rest === undefined ? [first] : [first, ...(await splitAtInstall(enter + rest, files))];
}

function plainStep(run: string): Omit<SetupStep, "when"> & { when: string[] } {
  return { run, when: [...SETUP_INPUTS, ...filesNamedIn(run)], inferred: true };
}

async function installIn(
  all: ProjectFiles,
  path: string,
  command: string,
): Promise<{ when: string[]; scripts?: string } | null> {
  const files = filesBelow(all, path);
  const folder = await openFolder(files, "");
  const root = folder.has("package.json") ? await readPackageJson(files, "") : null;
  if (root === null) return null;
  const named = /^(npm|pnpm|bun) /.exec(command)?.[1];
  const manager = await detectPackageManager(folder, {
    ...root,
    packageManager: named ?? root.packageManager,
  });
  const { members } = await findWorkspaces(files, folder, root);
  const isSkipped =
    /--ignore-scripts(?!=false)|--mode=skip-build/.test(command) || (await skipsScripts(folder));
  return {
    when: installStep(manager, folder.names).when,
    scripts: isSkipped ? undefined : installScripts(manager, root, members),
  };
}

/** A script, such as `./setup.sh`, is an input of the command that runs it. */
function filesNamedIn(command: string): string[] {
  return (command.match(/[\w@./-]+/g) ?? [])
    .filter((word) => /^\.\/\w|\w\.\w+$/.test(word))
    .map((word) => word.replace(/^\.\//, ""));
}
