import type { SetupStep } from "@pawl/engine";
import { SETUP_INPUTS } from "./ecosystems.ts";
import type { PackageJson } from "../package-json.ts";
import type { PackageManager } from "./package-manager.ts";

/** What is built from the sources goes stale with any of them, and would then be what is tested. */
const EVERYTHING = ["**"];
const BUILDS =
  /(^|[\s;&|(])(build|compile|generate|codegen|make|tsc|tsup|tsdown|tshy|unbuild|rollup|babel|esbuild)(:\S+)?($|[\s;&|)])/;
const HOOKS_ONLY =
  /^\s*(npx )?((is-ci|husky|lefthook|simple-git-hooks|patch-package|true|exit 0|git config|echo)\b[^&|;]*([&|;]+\s*|$))+$/;

export function inputsOf(command: string): string[] {
  const builds = BUILDS.test(command.replace(/\bmkdir [^;&|]*/g, ""));
  return builds ? EVERYTHING : [...SETUP_INPUTS, ...filesNamedIn(command)];
}

/** An install runs these too, but only the install's own inputs would make it run them again. */
export function lifecycleSteps(root: PackageJson, manager: PackageManager): SetupStep[] {
  return ["postinstall", "prepare"]
    .filter((name) => !HOOKS_ONLY.test(root.scripts.get(name) ?? "true"))
    .filter((name) => name === "prepare" || BUILDS.test(root.scripts.get(name) ?? ""))
    .map((name) => ({ run: `${manager.program} run ${name}`, when: EVERYTHING }));
}

/** A script, such as `./setup.sh`, is an input of the command that runs it. */
function filesNamedIn(command: string): string[] {
  return (command.match(/[\w@./-]+/g) ?? [])
    .filter((word) => /^\.\/\w|\w\.\w+$/.test(word))
    .map((word) => word.replace(/^\.\//, ""));
}
