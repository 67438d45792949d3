import { rewritesFiles, startsCheck, watches } from "./command-traits.ts";
import type { Folder } from "./folder.ts";
import type { PackageJson } from "../package-json.ts";
import type { PackageManager } from "./package-manager.ts";
import { isSpecial } from "./script-rungs.ts";
import type { Step } from "./steps.ts";
import { type DirectTool, DIRECT_TOOLS } from "./direct-tools.ts";
import type { Workspaces } from "./workspaces.ts";

interface Project {
  folder: Folder;
  root: PackageJson;
  manager: PackageManager;
  workspaces: Workspaces;
}

/** These check types with a program of their own, or generate some first. */
const FRAMEWORKS = ["vue", "nuxt", "svelte", "astro", "next", "@react-router/dev"];

/** Calls the tools of the steps that no script can serve. */
export async function directChecks(
  steps: Step[],
  project: Project,
): Promise<{ step: Step; run: string }[]> {
  const checks = [];
  for (const step of steps) {
    const calls = DIRECT_TOOLS.filter((tool) => tool.step === step).flatMap((tool) => {
      const call = callOf(tool, project);
      if (call === null) return [];
      return [tool.dependency === null ? call : `${project.manager.exec} ${call}`];
    });
    if (calls.length === 0 || (step === "types" && !(await compilesAlone(project)))) continue;
    checks.push({ step, run: calls.join(" && ") });
  }
  return checks;
}

function callOf(tool: DirectTool, { folder, root, workspaces }: Project): string | null {
  if (tool.dependency !== null && !root.dependencies.has(tool.dependency)) return null;
  const users = [...root.scripts].filter(([, text]) => tool.mention.test(text));
  if (users.length === 0) {
    // At a workspace's root, such a file is often only a base for the members to extend.
    const isMeant = !workspaces.declared || tool.step === "lint" || tool.step === "e2e";
    const isConfigured = folder.names.some((name) => tool.configuration?.test(name));
    return isMeant && isConfigured ? tool.call : null;
  }
  const calls = users
    .filter(([script, text]) => !isSpecial(script, [text]))
    .flatMap(([, text]) => plainCalls(text))
    .filter((call) => tool.mention.exec(call)?.index === 0)
    .map(tool.toCheck);
  return calls.find((call) => !rewritesFiles(call) && !watches(call)) ?? null;
}

/** A call that depends on a `cd`, a variable or a step before it cannot be lifted out of its script. */
function plainCalls(text: string): string[] {
  const calls = text.split("&&").map((call) => call.trim());
  const isPlain = (call: string): boolean =>
    !/[;&|<>$`\n]/.test(call) && (startsCheck(call) || call.startsWith("prettier "));
  return calls.every(isPlain) ? calls : [];
}

/** With references, `tsc --noEmit` checks nothing or needs a build. */
async function compilesAlone({ folder, root }: Project): Promise<boolean> {
  if (FRAMEWORKS.some((name) => root.dependencies.has(name))) return false;
  return (
    folder.has("tsconfig.json") && !(await folder.read("tsconfig.json")).includes('"references"')
  );
}
