import { existsSync, realpathSync, statSync } from "node:fs";
import { mkdir, readdir, realpath, symlink } from "node:fs/promises";
import path from "node:path";
import { words } from "@pawl/contents";
import { tryOr } from "@pawl/errors";
import { digest, shellQuote, type Environment } from "@pawl/process";
import { isAmong } from "../environment.ts";
import { entriesIn } from "../paths.ts";
import { inCheckout, writeScript, type Project } from "./project.ts";

/** Lists of the places in which a language looks for code. */
const searchPaths = words(`
  NODE_PATH PYTHONPATH MYPYPATH CLASSPATH RUBYLIB PERL5LIB PERLLIB ERL_LIBS JULIA_LOAD_PATH R_LIBS
  LD_LIBRARY_PATH DYLD_LIBRARY_PATH LIBRARY_PATH CPATH C_INCLUDE_PATH CPLUS_INCLUDE_PATH
  PKG_CONFIG_PATH CMAKE_PREFIX_PATH
`);

/** Each tells a tool which project to work on, or where in it to install. */
const projectPaths = words(`
  BUNDLE_GEMFILE BUNDLE_LOCKFILE BUNDLE_PATH COMPOSER COMPOSER_VENDOR_DIR GOBIN JULIA_PROJECT MIX_EXS
  MIX_DEPS_PATH PDM_PROJECT PIPENV_PIPFILE PIXI_PROJECT_MANIFEST PIXI_PROJECT_ROOT UV_PROJECT
  UV_WORKING_DIR TS_NODE_PROJECT TSX_TSCONFIG_PATH
`);

/** They describe the shell or the script that started Pawl, and tools would take it for their own. */
const ofTheCaller = words(`
  OLDPWD INIT_CWD PROJECT_CWD PNPM_SCRIPT_SRC_DIR PNPM_PACKAGE_NAME npm_package_* npm_lifecycle_*
  npm_command npm_config_local_prefix npm_config_call npm_config_package npm_config_workspace
  npm_config_workspaces NODE_RUN_* TURBO_HASH TURBO_INVOCATION_DIR TURBO_ROOT_TURBO_JSON NX_TASK_*
  NX_WORKSPACE_ROOT NX_WORKSPACE_ROOT_PATH DIRENV_DIFF DIRENV_DIR DIRENV_FILE DIRENV_WATCHES
`);

/** How Yarn has Node load a checkout's packages. It sets them again in the worktree. */
const plugAndPlay =
  /(?:--require|--experimental-loader) (?:"[^"]*\/\.pnp\.[^"]*"|\S*\/\.pnp\.\S*)/g;

/** An ignored folder of such a name holds what the user built from the code under test. */
const buildFolder = /(?:^|\/)(?:target|build|_build|\.build|dist|out|zig-out)(?:\/|$)/;

/**
 * The environment, with paths into the user's checkout changed to the worktree. Only variables by
 * which a tool finds code are changed, since any other may mean the checkout on purpose.
 */
export async function leadingToWorktree(project: Project, env: Environment): Promise<Environment> {
  const result = Object.fromEntries(
    Object.entries(env).filter(([name]) => !isAmong(ofTheCaller, name)),
  );
  for (const name of ["PATH", ...searchPaths]) {
    const entries = env[name]?.split(path.delimiter);
    if (entries === undefined) continue;
    const places = [...new Set(entries)].map((entry) => placesFor(project, entry, name === "PATH"));
    result[name] = (await Promise.all(places)).flat().join(path.delimiter);
  }
  for (const name of projectPaths) {
    const inside = inCheckout(project, env[name] ?? "");
    if (inside !== null) result[name] = path.join(project.worktree, inside);
  }
  if (env.GOWORK && env.GOWORK !== "off") {
    // A workspace that is not committed lists the checkout's modules, and not the worktree's.
    const inside = inCheckout(project, env.GOWORK);
    const isCommitted = inside !== null && project.files.has(inside);
    result.GOWORK = isCommitted ? path.join(project.worktree, inside) : undefined;
  }
  if (env.NODE_OPTIONS) result.NODE_OPTIONS = env.NODE_OPTIONS.replace(plugAndPlay, "").trim();
  return result;
}

/** The worktree's counterpart of an entry, and after it what may be borrowed from the checkout. */
async function placesFor(project: Project, entry: string, isPrograms: boolean): Promise<string[]> {
  if (!path.isAbsolute(entry)) return [entry];
  const inside = inCheckout(project, entry) ?? inCheckout(project, realPathOf(entry));
  if (inside === null)
    return isPrograms ? [...(await linkedPrograms(project, entry)), entry] : [entry];
  const own = path.join(project.worktree, inside);
  if (buildFolder.test(inside) && !isEnvironment(entry)) return [own];

  const tracked = new Set([...project.files.keys(), ...(await project.filesInCheckout()).keys()]);
  if (isPrograms) {
    // The worktree's own install makes the links in node_modules, if the change still declares them.
    const linked = inside.includes("node_modules/") ? [] : await linkedPrograms(project, entry);
    return [own, ...linked, ...(await borrowedPrograms(project, entry, tracked))];
  }
  const folder = inside.replace(/(^|\/)\*$/, "");
  const isTracked = (file: string): boolean =>
    folder === "" || (`${file}/`.startsWith(`${folder}/`) && !path.basename(file).startsWith("."));
  return [...tracked].some(isTracked) ? [own] : [own, entry];
}

function isEnvironment(programs: string): boolean {
  return ["pyvenv.cfg", "conda-meta"].some((name) => existsSync(path.join(programs, "..", name)));
}

/** A folder with the worktree's version of each program in `folder` that links to the project's code. */
async function linkedPrograms(project: Project, folder: string): Promise<string[]> {
  const standIn = path.join(project.scripts, `linked-${digest(folder, 8)}`);
  const isTracked = async (file: string | null): Promise<boolean> =>
    file !== null && (project.files.has(file) || (await project.filesInCheckout()).has(file));
  let isNeeded = false;
  for (const [name, real] of linksIn(folder)) {
    // A folder such as /usr/bin has hundreds of links, and a real path needs no resolving.
    const isNear = project.checkouts.some((checkout) => real.startsWith(checkout));
    const target = isNear ? inCheckout(project, real) : null;
    if (target === null) continue;
    // The worktree has a tracked link itself.
    if (await isTracked(inCheckout(project, path.join(realPathOf(folder), name)))) continue;
    const isBuilt =
      buildFolder.test(target) &&
      !target.includes("node_modules/") &&
      !isEnvironment(path.dirname(real));
    if (!isBuilt && !(await isTracked(target))) continue;

    // A shell would skip a link to a deleted file and start the user's, so a script wraps the link.
    const link = path.join(`${standIn}-links`, name);
    await mkdir(path.dirname(link), { recursive: true });
    await symlink(path.join(project.worktree, target), link);
    await writeScript(path.join(standIn, name), [`exec ${shellQuote(link)} "$@"`]);
    isNeeded = true;
  }
  return isNeeded ? [standIn] : [];
}

/** A folder that has the checkout's programs in `folder`, but for those that are the project's code. */
async function borrowedPrograms(
  project: Project,
  folder: string,
  tracked: ReadonlySet<string>,
): Promise<string[]> {
  const names = await readdir(folder).catch(() => []);
  const isOwn = await Promise.all(
    names.map((name) => isProjectCode(project, path.join(folder, name), tracked)),
  );
  if (!isOwn.includes(true)) return [folder];

  const standIn = path.join(project.scripts, `borrowed-${digest(folder, 8)}`);
  // Not links, since many programs look for their files beside the path that they were started by.
  for (const name of names.filter((_, index) => !isOwn[index]))
    await writeScript(path.join(standIn, name), [
      `exec ${shellQuote(path.join(folder, name))} "$@"`,
    ]);
  return [standIn];
}

async function isProjectCode(
  project: Project,
  program: string,
  tracked: ReadonlySet<string>,
): Promise<boolean> {
  if (tracked.has(inCheckout(project, program) ?? "")) return true;
  const target = inCheckout(project, await realpath(program).catch(() => program));
  if (target === null || target.includes("node_modules/")) return false;
  // A package manager links the programs of a workspace's own packages from node_modules/.bin.
  return tracked.has(target) || program.includes("/node_modules/");
}

/** The real path of each link in a folder, by the link's name. */
type Links = ReadonlyMap<string, string>;

const known = new Map<string, { fingerprint: string; links: Links }>();

/** Every request asks about every folder of PATH, so one is read again only when it has changed. */
function linksIn(folder: string): Links {
  const stats = tryOr(undefined, () => statSync(folder));
  const fingerprint = `${stats?.ino} ${stats?.ctimeMs}`;
  const last = known.get(folder);
  if (last?.fingerprint === fingerprint) return last.links;
  const links = new Map(
    entriesIn(folder)
      .filter((entry) => entry.isSymbolicLink())
      .map(({ name }) => [name, realPathOf(path.join(folder, name))]),
  );
  known.set(folder, { fingerprint, links });
  return links;
}

/** The path itself, if it leads nowhere. */
function realPathOf(file: string): string {
  return tryOr(file, () => realpathSync.native(file));
}
