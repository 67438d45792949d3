import type { ProjectFiles } from "@pawl/engine/ports";
import { findPackages } from "../detect/workspaces.ts";
import { readPackageJson, type Package } from "../package-json.ts";
import type { Script } from "./follow-scripts.ts";
import { mayFanOut, readPrograms, scriptsOf } from "./scripts.ts";

const READS_CHANGE =
  /\bPAWL_(?:CHANGED|BASE)\b|\s--(?:changed|changedSince|onlyChanged|only-changed|findRelatedTests)\b/;
const SELECTS =
  /\s--(?:affected|since|lastCommit|onlyFailures|last-failed|lf|testmon|stepwise|sw)\b|\b(?:vitest\b.* related|nx affected|jest\b.* -[of])\b|(?:--filter|-F)[ =]\S*\[|\bgit (?:diff|status)\b.*(?:--name-only|--porcelain)/;
const BAILS = /\s(?:--bail|--maxfail|--max-failures|--exitfirst|-failfast|-x[a-z]*|-b)\b/;

/** Whether the command picks its tests by what has changed, or by the results of an earlier run. */
export function narrowsItself(scripts: Script[], programs: string[]): boolean {
  return (
    scripts.some(({ text }) => READS_CHANGE.test(text) || SELECTS.test(text)) ||
    programs.some((text) => READS_CHANGE.test(text))
  );
}

/** Whether a failure ends the run early, at a point that depends on timing. */
export function stopsWhenRed(scripts: Script[]): boolean {
  return scripts.some(
    (script) =>
      BAILS.test(script.text) ||
      (mayFanOut(script) && !/\s--(?:continue|no-bail)\b/.test(script.text)),
  );
}

/** Whether `PAWL_CHANGED` is named by the command, or by a script or program that it runs. */
export async function readsChanged(command: string, files: ProjectFiles): Promise<boolean> {
  const manifest = await readPackageJson(files, "");
  let packages: Promise<Package[]> | undefined;
  const scripts = await scriptsOf(command, {
    rootPackage: manifest && { ...manifest, folder: "." },
    packages: () => (packages ??= findPackages(files)),
  });
  const texts = [...scripts.map(({ text }) => text), ...(await readPrograms(scripts, files))];
  return texts.some((text) => /\bPAWL_CHANGED\b/.test(text));
}
