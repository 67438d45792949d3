import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { isWithin } from "@pawl/process";
import { bare } from "../paths.ts";

// A package manager's output depends only on manifests and lockfiles. Any other output may depend on
// any tracked file. So a package manager that is missing from these lists only causes extra reruns.

const installedNames =
  /(^|\/)(node_modules|bower_components|jspm_packages|\.yarn|\.pnp\.[\w.]+|\.pnpm-store|__pypackages__|\.pixi|\.pdm-python|\.eggs|[^/]+\.egg-info|\.bundle|[^/]+\.lockb?|[^/]+-lock\.(json|yaml))(\/|$)/;

/** A folder holds installed packages if one of these paths exists in it. */
const signs = ["pyvenv.cfg", "conda-meta", "composer/installed.json", "Manifest.lock"];
/** The same, for a folder of that name. */
const signsByName = new Map([
  ["vendor", ["modules.txt", "bundle"]],
  ["bundle", ["ruby"]],
  ["deps", ["../mix.exs"]],
  [".dart_tool", ["package_config.json"]],
]);

/** Whether a path in the worktree is a package manager's, or lies in a folder that is. */
export function isInstalled(dir: string, entry: string): boolean {
  if (installedNames.test(entry)) return true;
  for (let at = bare(entry); at !== "."; at = path.dirname(at)) {
    const wanted = [...signs, ...(signsByName.get(path.basename(at)) ?? [])];
    if (wanted.some((sign) => existsSync(path.join(dir, at, sign)))) return true;
  }
  return false;
}

/** Whether a write to this path shows a package manager at work. */
export function isInstallRecord(file: string): boolean {
  return /\.dist-info(\/|$)|node_modules\/\.(package-lock\.json|modules\.yaml|yarn-integrity|yarn-state\.yml)$/.test(
    file,
  );
}

/** Python writes it wherever it runs, and checks it against its source by itself. */
export function isBytecode(file: string): boolean {
  return /(^|\/)__pycache__(\/|$)/.test(file);
}

/** Whether one of the paths records a copy of the worktree's own code, as `pip install .` makes. */
export function installsOwnCode(dir: string, written: readonly string[]): boolean {
  const records = new Set(written.flatMap((file) => /^.*\.dist-info(?=\/|$)/.exec(file) ?? []));
  return [...records].some((record) => {
    try {
      const text = readFileSync(path.join(dir, record, "direct_url.json"), "utf8");
      const origin = JSON.parse(text) as { url: string; dir_info?: { editable?: boolean } };
      return (
        origin.dir_info && !origin.dir_info.editable && isWithin(fileURLToPath(origin.url), dir)
      );
    } catch {
      // Only a package from a path or a URL has the file.
      return false;
    }
  });
}
