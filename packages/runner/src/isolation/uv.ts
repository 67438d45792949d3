import { mkdir, symlink } from "node:fs/promises";
import path from "node:path";
import { findProgram, shellQuote } from "@pawl/process";
import { writeScript, type Project } from "./project.ts";

/**
 * With `--system`, `uv pip` passes over every virtual environment and installs into the user's
 * Python. No variable overrules that. Gives a folder to put before `PATH`, whose uv leaves it out.
 */
export async function standInForUv(
  { scripts, venv }: Pick<Project, "scripts" | "venv">,
  PATH: string,
): Promise<string> {
  const [script, folder] = [path.join(scripts, "uv/stand-in"), path.join(scripts, "uv/bin")];
  await writeScript(script, [
    "place=start",
    "for word; do",
    "  shift",
    '  case "$place $word" in',
    '    "start pip") place=pip; unset UV_SYSTEM_PYTHON ;;',
    '    "start run" | "start tool" | "options --") place=end ;;',
    // The second word overrules `system = true` in a settings file.
    '    "pip install" | "pip sync" | "pip uninstall") place=options; set -- "$@" "$word" --no-system; continue ;;',
    `    "pip --system" | "options --system") export VIRTUAL_ENV=${shellQuote(venv)}; continue ;;`,
    "  esac",
    '  set -- "$@" "$word"',
    "done",
    `exec "$(PATH=${shellQuote(PATH)}; command -v uv)" "$@"`,
  ]);
  // For a user with no uv, the link leads nowhere until `pip install uv` has made that folder.
  const onceInstalled = `${venv}/packages/uv/../../../../${path.relative(venv, script)}`;
  const isThere = (await findProgram("uv", { PATH })) !== null;
  await mkdir(folder);
  await symlink(isThere ? script : onceInstalled, path.join(folder, "uv"));
  return folder;
}
