import { shellQuote } from "@pawl/process/text";
import type { Toolchain } from "./steps.ts";

/** The same toolchain, with commands, names and globs that hold at the root. */
export function seenFromRoot(toolchain: Toolchain, folder: string): Toolchain {
  if (folder === "") return toolchain;
  const label = folder.replaceAll(/[^\w.]+/g, "-").replace(/^-+|-+$/g, "") || "folder";
  const glob = folder.replaceAll(/[*?()[\]{}!+@|]/g, String.raw`\$&`);
  return {
    ...toolchain,
    checks: toolchain.checks.map((check) => ({
      ...check,
      name: `${label}-${check.name}`,
      run: inFolder(folder, check.run),
    })),
    setup: toolchain.setup.map((step) => ({
      ...step,
      run: inFolder(folder, step.run),
      when: step.when === "always" ? step.when : step.when.map((one) => `${glob}/${one}`),
      ...(step.scripts !== undefined && { scripts: inFolder(folder, step.scripts) }),
    })),
    fix: toolchain.fix.map((command) => fixInFolder(folder, command)),
  };
}

export function inFolder(folder: string, command: string): string {
  if (folder === "") return command;
  const path = shellQuote(folder.startsWith("-") ? `./${folder}` : folder);
  return `cd ${path} && ${/;|\|\|/.test(command) ? `{ ${command}; }` : command}`;
}

/** A formatter gets only the files of its own folder, by their paths from there. */
function fixInFolder(folder: string, command: string): string {
  const prefix = shellQuote(`${folder}/`);
  const keep = `for file in "$@"; do shift; case "$file" in ${prefix}*) set -- "$@" "./\${file#${prefix}}";; esac; done`;
  const format = command.includes('"$@"') ? command : `${command} "$@"`;
  return `${keep}; if [ $# -gt 0 ]; then ${inFolder(folder, format)}; fi`;
}
