import type { Folder } from "./folder.ts";
import type { PackageJson } from "../package-json.ts";
import type { PackageManager } from "./package-manager.ts";
import { BIOME_CONFIGURATION } from "./direct-tools.ts";

const PRETTIER_CONFIGURATION = /^(?:\.prettierrc(?:\.\w+)?|prettier\.config\.[cm]?[jt]s)$/;
const PRETTIER_CALL = /(?:^|[\s;&|])prettier( [^;&|]*)/;
/** The options that decide what Prettier writes, and where it does not. */
const PRETTIER_OPTION =
  /(?<= )--(?:(?:config|config-precedence|ignore-path|plugin|print-width|tab-width|trailing-comma|arrow-parens|end-of-line|prose-wrap|quote-props)[ =](?:"[^"]*"|'[^']*'|[^\s"']+)|(?:no-semi|no-config|no-editorconfig|no-bracket-spacing|(?:jsx-)?single-quote|use-tabs|bracket-same-line)(?= |$))/g;

/** The formatters that a JavaScript project uses, as commands that take files of any type. */
export function formatters(folder: Folder, root: PackageJson, { exec }: PackageManager): string[] {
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
