import type { Rung } from "@pawl/engine";
import { checksFormat, rewritesFiles, watches } from "./command-traits.ts";
import type { PackageJson } from "./package-json.ts";
import type { PackageManager } from "./package-manager.ts";
import { commandsOf } from "./script-commands.ts";
import type { Workspaces } from "./workspaces.ts";

/** Cheapest first. Each rung takes the first of its scripts that is fit to be one. */
const SCRIPTS_BY_RUNG = {
  format:
    "format:check check:format format-check check-format format:ci fmt:check fmt-check prettier:check check:prettier prettier-check lint:format lint:prettier format fmt prettier",
  lint: "lint:check check:lint lint lint:ci eslint",
  types:
    "typecheck type-check check-types check:types types:check type:check test:types lint:types tsc",
  test: "test test:unit test:ci test:run",
  build: "build",
};

/** These names usually mean "reformat", so such a script has to show that it only checks. */
const FORMATTER_NAMES = ["format", "fmt", "prettier"];

export async function scriptRungs(
  root: PackageJson,
  manager: PackageManager,
  workspaces: Workspaces,
): Promise<Rung[]> {
  const rungs: Rung[] = [];
  for (const [name, scripts] of Object.entries(SCRIPTS_BY_RUNG)) {
    for (const script of scripts.split(" ")) {
      if (!(await isCheck(script, root, workspaces))) continue;
      rungs.push({ name, run: `${manager.program} run ${script}` });
      break;
    }
  }
  return rungs;
}

async function isCheck(
  script: string,
  root: PackageJson,
  workspaces: Workspaces,
): Promise<boolean> {
  const text = root.scripts.get(script)?.trim() ?? "";
  if (text === "" || /no test specified/i.test(text)) return false;
  const commands = await commandsOf(script, root.scripts, workspaces);
  if (commands.some((command) => rewritesFiles(command) || watches(command))) return false;
  return !FORMATTER_NAMES.includes(script) || commands.some(checksFormat);
}
