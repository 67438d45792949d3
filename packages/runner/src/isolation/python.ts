import { existsSync } from "node:fs";
import { mkdir, realpath, stat, symlink, writeFile } from "node:fs/promises";
import path from "node:path";
import { words } from "@pawl/contents";
import type { SetupStep } from "@pawl/engine/ports";
import { absoluteFolders, digest, findProgram, shellQuote, type Environment } from "@pawl/process";
import { inCheckout, writeScript, type Project } from "./project.ts";
import makeVenv from "./python/make_venv.py?raw";
import imports from "./python/pawl_imports.py?raw";
import sitecustomize from "./python/sitecustomize.py?raw";
import { filesNamed } from "./tracked-files.ts";

const maker = "pawl-python-venv";

const sourceNames = /.+\.(?:py|pyx|ipynb)/;
const manifestNames = /pyproject\.toml|setup\.py|setup\.cfg|Pipfile/;
const requirementNames = /(?:\w+[-_])?requirements(?:[-_.]\w+)?\.txt/;
const when = ["**/pyproject.toml", "**/setup.py", "**/setup.cfg", "*requirements*.txt"];
const installers = /\b(?:pip3?|uv|poetry|pdm|pipenv|conda|mamba|micromamba|pixi|hatch)\b/;

/** Each sends an installer to an environment outside the worktree, or says that one is active. */
const dropped = words(`
  VIRTUAL_ENV VIRTUAL_ENV_PROMPT POETRY_ACTIVE PIPENV_ACTIVE PIPENV_CUSTOM_VENV_NAME PIPENV_SYSTEM
  PDM_PYTHON UV_PROJECT_ENVIRONMENT UV_SYSTEM_PYTHON PIP_PYTHON PIP_TARGET PIP_PREFIX PIP_ROOT
`);

export interface Python {
  env: Environment;
  /** Makes the worktree's virtual environment. Empty if there is no Python to make it with. */
  setup: SetupStep[];
}

/**
 * Gives a Python project a virtual environment beside the worktree. It sees the user's packages, takes
 * the project's own modules from the worktree, and receives whatever is installed.
 */
export async function withOwnPython(
  project: Project,
  env: Environment,
  setup: readonly SetupStep[],
): Promise<Python> {
  const { VIRTUAL_ENV, CONDA_PREFIX } = project.env;
  const sources = filesNamed(project.files, sourceNames);
  const manifests = filesNamed(project.files, manifestNames);
  const declarations = [...manifests, ...filesNamed(project.files, requirementNames)];
  const setupInstalls = setup.some(({ run }) => installers.test(run));
  // Many shells have a conda environment active at all times, so that says nothing of the project.
  if (sources.length + declarations.length === 0 && !setupInstalls && !VIRTUAL_ENV)
    return { env, setup: [] };

  const own = {
    ...env,
    ...Object.fromEntries(dropped.map((name) => [name, undefined])),
    ...installerVariables(project),
  };
  const python = await findPython(project.env);
  if (python === null) return { env: own, setup: [] };

  const { venv } = project;
  const folder = path.join(project.scripts, "python");
  const hooks = path.join(folder, "hooks");
  const usersVenv = path.resolve(python, "../..");
  // Where the project's own setup puts its packages: where the user has theirs, or else in `.venv`.
  const isVenv = existsSync(path.join(usersVenv, "pyvenv.cfg"));
  const projectVenvs = [
    ...new Set([(isVenv && inCheckout(project, usersVenv)) || ".venv", ".venv"]),
  ];
  const locks = words("uv.lock poetry.lock").filter((name) => project.files.has(name));
  // With a lockfile the packages are exactly those that it names, unless they may need conda's.
  const isActive = Boolean(CONDA_PREFIX || (VIRTUAL_ENV && locks.length === 0));
  const stamp = await fingerprintOf(python);
  const plan = {
    stamp,
    venv,
    hooks,
    checkouts: project.checkouts,
    worktree: project.worktree,
    projectVenvs: projectVenvs.map((name) => path.join(project.worktree, name)),
    manifests,
    // With no lockfile or install step, Pawl installs the requirements that a change adds to these.
    declarations:
      locks.length > 0 || setupInstalls ? [] : declarations.filter((file) => !file.includes("/")),
  };
  const inCheckoutToo = filesNamed(await project.filesInCheckout(), sourceNames);
  await mkdir(hooks, { recursive: true });
  await Promise.all([
    writeFile(path.join(hooks, "pawl_plan.py"), `PLAN = ${JSON.stringify(plan)}\n`),
    writeFile(path.join(hooks, "sources"), [...new Set([...sources, ...inCheckoutToo])].join("\0")),
    writeFile(path.join(hooks, "pawl_imports.py"), imports),
    writeFile(path.join(hooks, "sitecustomize.py"), sitecustomize),
    writeFile(path.join(folder, "make_venv.py"), makeVenv),
  ]);

  await writeScript(path.join(folder, "bin", maker), [
    `export PATH=${shellQuote(project.env.PATH ?? "")} PYTHONPATH=${shellQuote(project.env.PYTHONPATH ?? "")}`,
    // A version manager chooses the interpreter by the folder, perhaps by a file that is not committed.
    `cd ${shellQuote(project.checkouts[0] ?? ".")}`,
    `${shellQuote(python)} -BI -c 'import sys, venv; sys.exit(sys.version_info < (3, 6))' ||`,
    `  { echo "Python 3 does not start here, so the worktree gets no environment."; exit 0; }`,
    `exec ${shellQuote(python)} -B ${shellQuote(path.join(folder, "make_venv.py"))}`,
  ]);

  const programs = [venv, ...plan.projectVenvs].map((top) => path.join(top, "bin"));
  const behind = (env.PATH?.split(path.delimiter) ?? []).filter(
    (entry) => !programs.includes(entry),
  );
  const last = [path.join(venv, "conda/bin"), path.join(folder, "bin")];
  const PATH = [...programs, ...behind, ...last].join(path.delimiter);
  const first = await standInForUv(project, PATH);
  return {
    env: {
      ...own,
      ...(isActive && { VIRTUAL_ENV: venv }),
      // A path would have uv install into that environment. A version means the same here.
      UV_PYTHON: env.UV_PYTHON?.includes("/") ? path.join(venv, "bin/python") : env.UV_PYTHON,
      PATH: [first, PATH].join(path.delimiter),
      // This reaches every other interpreter too, such as one that a command names by its path.
      PYTHONPATH: [hooks, env.PYTHONPATH || []].flat().join(path.delimiter),
    },
    // With the stamp in its command, setup runs again when the user's Python has changed.
    setup: [{ run: `${maker} ${stamp}`, when }],
  };
}

/** These override the user's settings files, which may name a place that other projects share. */
function installerVariables({ caches }: Project): Environment {
  return {
    PIP_USER: "0",
    POETRY_VIRTUALENVS_CREATE: "true",
    POETRY_VIRTUALENVS_IN_PROJECT: "true",
    PIPENV_VENV_IN_PROJECT: "1",
    PDM_VENV_IN_PROJECT: "1",
    PDM_INSTALL_CACHE: "false",
    HATCH_DATA_DIR: path.join(caches, "hatch"),
  };
}

/** The first on PATH under either name, since an environment may have only one of them. */
async function findPython(env: Environment): Promise<string | null> {
  for (const folder of absoluteFolders(env.PATH)) {
    for (const name of ["python3", "python"]) {
      const found = await findProgram(path.join(folder, name), env);
      if (found !== null) return found;
    }
  }
  return null;
}

/** Changes with the interpreter, and when a program is installed beside it. */
async function fingerprintOf(python: string): Promise<string> {
  const { mtimeMs } = await stat(path.dirname(python));
  return digest([python, await realpath(python), mtimeMs, makeVenv], 8);
}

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
