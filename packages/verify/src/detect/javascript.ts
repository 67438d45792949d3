import type { ProjectFiles } from "@pawl/engine/ports";
import { shellQuote } from "@pawl/process/text";
import { withHooks } from "../command/follow-scripts.ts";
import { readPackageJson, type Package, type PackageJson, type Scripts } from "../package-json.ts";
import { directChecks } from "./direct-checks.ts";
import { BIOME_CONFIGURATION } from "./direct-tools.ts";
import type { Folder } from "./folder.ts";
import { installScripts } from "./install-scripts.ts";
import { JAVASCRIPT } from "./languages.ts";
import { memberChecks } from "./member-checks.ts";
import {
  detectPackageManager,
  installStep,
  isLocked,
  skipsScripts,
  type PackageManager,
} from "./package-manager.ts";
import { playwrightPort } from "./playwright-port.ts";
import { checkScripts, textsBehind } from "./script-rungs.ts";
import { STEPS, type Explained, type Step, type Toolchain } from "./steps.ts";
import { findWorkspaces, type Workspaces } from "./workspaces.ts";

const BUILT_FILE = /^(?:\.\/)?(?:dist|build|lib|out|esm|cjs)\//;

/** Each step is the root's script, else the members' scripts, else a direct call of its tool. */
export async function detectJavaScript(
  files: ProjectFiles,
  folder: Folder,
): Promise<Toolchain | null> {
  const root = folder.has("package.json") ? await readPackageJson(files, "") : null;
  if (root === null) return null;
  const manager = await detectPackageManager(folder, root);
  const workspaces = await findWorkspaces(files, folder, root);
  const { declared, members } = workspaces;

  const own = (await checkScripts(root.scripts, workspaces, manager)).map((found) => ({
    ...found,
    run: found.mended ?? `${manager.program} run ${shellQuote(found.script)}`,
  }));
  // A build that happens to run the compiler is no reason to leave out a script for the types.
  const done = own.flatMap(({ step, covers }) => (step === "build" ? [step] : covers));
  const open = STEPS.filter((step) => !done.includes(step));
  const inMembers = await memberChecks(open, workspaces, manager);
  const scripted = [...own, ...inMembers];
  const unscripted = STEPS.filter((step) => !scripted.some(({ covers }) => covers.includes(step)));
  const direct = await directChecks(unscripted, { folder, root, manager, workspaces });

  const needsInstall = root.dependencies.size > 0 || declared;
  const scripts = (await skipsScripts(folder)) ? undefined : installScripts(manager, root, members);
  const scriptsAlone = scripts === undefined ? [] : [{ run: scripts, when: ["**"] }];
  return {
    name: "JavaScript",
    language: JAVASCRIPT,
    checks: [
      ...scripted.map(({ step, run, covers }) => ({
        step,
        name: step,
        run,
        alsoTests: covers.includes("test"),
      })),
      ...direct.map(({ step, run }) => ({ step, name: step, run })),
    ],
    setup: needsInstall
      ? [{ ...installStep(manager, folder.names), isInstall: true, scripts }]
      : scriptsAlone,
    fix: formatters(folder, root, manager),
    port: await playwrightPort(files, folder, root, members),
    buildsFirst: members.some(hasBuiltEntry),
    // What a workspace leaves out is no project of its own, unless it has a lockfile.
    owns: (path, below) =>
      members.some((member) => member.folder === path) || (declared && !isLocked(below)),
    omits:
      done.includes("test") || direct.some(({ step }) => step === "test")
        ? []
        : withTestsLeftOut(members, inMembers),
    explain: (command) => explain(command, root, manager, workspaces),
  };
}

function withTestsLeftOut(
  members: Package[],
  checks: { step: Step; folders: string[] }[],
): string[] {
  const tested = checks.flatMap(({ step, folders }) =>
    step === "test" || step === "e2e" ? folders : [],
  );
  return members
    .filter(({ folder, scripts }) => hasUnitTests(scripts) && !tested.includes(folder))
    .map(({ folder }) => folder);
}

function hasUnitTests(scripts: Scripts): boolean {
  return (
    scripts.has("test") && !/playwright|cypress|no test specified/i.test(scripts.get("test") ?? "")
  );
}

/** A call of one of the package's scripts, or of a checking tool that it installs. */
async function explain(
  command: string,
  { scripts, dependencies }: PackageJson,
  manager: PackageManager,
  workspaces: Workspaces,
): Promise<Explained | null> {
  const script = /^(?:npm|pnpm|yarn|bun(?= run)|node --run)(?: run(?:-script)?)? ([\w:.-]+)$/.exec(
    command,
  )?.[1];
  if (script !== undefined && scripts.has(script)) {
    const found = await textsBehind(withHooks(script, ".", scripts), scripts, workspaces);
    return { run: `${manager.program} run ${script}`, texts: found.map(({ text }) => text) };
  }
  const [, tool = "", args = ""] =
    /^(?:npx|bunx|npm exec --no --|(?:pnpm|yarn)(?: exec)?) (\w+)( .*)?$/.exec(command) ?? [];
  const name = { tsc: "typescript", biome: "@biomejs/biome" }[tool] ?? tool;
  return dependencies.has(name)
    ? { run: `${manager.exec} ${tool}${args}`, texts: [tool + args] }
    : null;
}

function hasBuiltEntry({ entryPoints }: PackageJson): boolean {
  return entryPoints.some((path) => BUILT_FILE.test(path));
}

const PRETTIER_CONFIGURATION = /^(?:\.prettierrc(?:\.\w+)?|prettier\.config\.[cm]?[jt]s)$/;
const PRETTIER_CALL = /(?:^|[\s;&|])prettier( [^;&|]*)/;
/** The options that decide what Prettier writes, and where it does not. */
const PRETTIER_OPTION =
  /(?<= )--(?:(?:config|config-precedence|ignore-path|plugin|print-width|tab-width|trailing-comma|arrow-parens|end-of-line|prose-wrap|quote-props)[ =](?:"[^"]*"|'[^']*'|[^\s"']+)|(?:no-semi|no-config|no-editorconfig|no-bracket-spacing|(?:jsx-)?single-quote|use-tabs|bracket-same-line)(?= |$))/g;

/** The formatters that a JavaScript project uses, as commands that take files of any type. */
function formatters(folder: Folder, root: PackageJson, { exec }: PackageManager): string[] {
  const scripts = [...root.scripts.values()];
  const prettier = root.dependencies.has("prettier") ? prettierCall(folder, root, scripts) : null;
  const hasBiome = root.dependencies.has("@biomejs/biome");
  const calls = [
    hasBiome && formatsWithBiome(folder, scripts, prettier !== null)
      ? "biome format --write --files-ignore-unknown=true --no-errors-on-unmatched"
      : null,
    prettier,
  ];
  // A script may call a Prettier that the root does not declare: a member's, or one on PATH.
  const undeclared = prettier === null && scripts.some((text) => PRETTIER_CALL.test(text));
  return [
    ...calls.filter((call) => call !== null).map((call) => `${exec} ${call}`),
    ...(undeclared
      ? [`PATH="$PWD/node_modules/.bin:$PATH" ${prettierCall(folder, root, scripts)}`]
      : []),
  ];
}

function prettierCall(folder: Folder, root: PackageJson, scripts: string[]): string | null {
  const calls = scripts.flatMap((text) => PRETTIER_CALL.exec(text)?.[1] ?? []);
  // A code generator's call says nothing about the sources, so one that checks is the best guide.
  const args = calls.find((call) => / (?:--check|-c|--list-different|-l)\b/.test(call)) ?? calls[0];
  const isConfigured =
    root.configuresPrettier || folder.names.some((name) => PRETTIER_CONFIGURATION.test(name));
  if (args === undefined && !isConfigured) return null;
  // Without the last option, a symbolic link among the files is an error.
  const call = "prettier --write --ignore-unknown --no-error-on-unmatched-pattern";
  return [call, ...(args?.match(PRETTIER_OPTION) ?? [])].join(" ");
}

/** Biome may be there only as a linter. */
function formatsWithBiome(folder: Folder, scripts: string[], usesPrettier: boolean): boolean {
  const calls = scripts.filter((text) => /\bbiome /.test(text));
  if (calls.length > 0) return calls.some((text) => /\bbiome (?:format|check|ci)\b/.test(text));
  return !usesPrettier && folder.names.some((name) => BIOME_CONFIGURATION.test(name));
}
