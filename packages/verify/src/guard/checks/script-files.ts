import { posix } from "node:path";
import type { ProjectFiles } from "@pawl/engine/ports";
import type { Script } from "../../command/follow-scripts.ts";
import { outlineOf } from "../outline/outline.ts";
import { languageOf, testPathKind } from "../paths.ts";

const MAKEFILE_NAMES = new Map([
  ["make", ["GNUmakefile", "makefile", "Makefile"]],
  ["just", ["justfile", "Justfile", ".justfile"]],
]);
const MAKE_RULE = /^(\w[\w./ -]*):(?!=)(.*)((?:\n(?:[ \t].*)?)*)$/gm;

export interface ScriptFile {
  path: string;
  /** The shell text that it runs. Empty if it is in another language. */
  runs: string;
}

const PREFIX =
  /^(?:\w+=\S*|-\S*|\d+[sm]?|[!{]|if|then|else|do|exec|env|time|timeout|cross-env|npx|bunx|npm|pnpm|yarn|uv|poetry|run|c8|nyc)$/;
const INTERPRETER =
  /^(?:(?:ba|da|z)?sh|source|\.|node|tsx|ts-node|jiti|zx|bun|deno|python[\d.]*|ruby|perl)$/;
/** After one of these options, the interpreter does not run its file arguments as programs. */
const RUNS_NO_FILE = /^(?:--test|--check|--eval|-[emnp]|test)$/;
const PRELOADS = /^(?:--require|--import|--loader|-r)$/;
const CHECK =
  /(?:^|[/._-])(?:scripts?|tools|ci|checks?|tests?|verify|lint|validate|smoke)(?:[/._-]|$)/;
const PRODUCT = /(?:^|\/)(?:(?:src|lib|bin|app|cmd|dist)\/|(?:index|main|cli|server|app)\.\w+$)/;

/** The project's own files that a command runs in order to check it. */
export async function scriptFilesOf(command: Script, files: ProjectFiles): Promise<ScriptFile[]> {
  const found: ScriptFile[] = [];
  for (const word of programsOf(command.text)) {
    const path = posix.join(command.folder, word);
    if (/^[/~]|[$*]/.test(word) || /^\.\.|node_modules\//.test(path)) continue;
    // What a script only loads is most likely the code that it checks.
    const isLoaded = /^(?:source|\.) /.test(command.text);
    if ((isLoaded || PRODUCT.test(path)) && !CHECK.test(path)) continue;
    const text = await files.read(path);
    if (text === null || (await isTestFile(path, text))) continue;
    const isShell = languageOf(path) === "shell" || /^#!.*sh\b/.test(text);
    found.push({ path, runs: isShell ? text : "" });
  }
  return found;
}

function programsOf(text: string): string[] {
  const words = text.replace(/ (--(?:require|import|loader))=/g, " $1 ").split(" ");
  const start = words.findIndex((word) => !PREFIX.test(word));
  const [program = "", ...rest] = start === -1 ? [] : words.slice(start);
  if (!INTERPRETER.test(posix.basename(program))) return program.includes("/") ? [program] : [];

  const isShell = program.endsWith("sh");
  if (isShell && /^-\w*c$/.test(rest[0] ?? "")) return programsOf(rest.slice(1).join(" "));
  const found: string[] = [];
  for (const [index, word] of rest.entries()) {
    if (isShell ? word === "-n" : RUNS_NO_FILE.test(word) || word === "-c") break;
    if (/^-|^run$|^pipefail$/.test(word)) continue;
    found.push(word);
    if (!PRELOADS.test(rest[index - 1] ?? "")) break;
  }
  return found;
}

/** Test files are left to the rules for tests, which let them grow. A script that runs tests may not change. */
async function isTestFile(path: string, text: string): Promise<boolean> {
  const kind = testPathKind(path);
  if (kind !== "placed") return kind === "named";
  const outline = await outlineOf(path, text);
  if (outline === null) return false;
  return (
    outline.tests.length > 0 || (languageOf(path) !== "shell" && outline.assertions.length > 0)
  );
}

/** The file that `make` or `just` reads, with the recipes that this call of it runs. */
export async function makefileFor(command: Script, files: ProjectFiles): Promise<ScriptFile[]> {
  const [program = "", ...words] = command.text.replace(/^(?:\w+=\S* )+/, "").split(" ");
  const usual = MAKEFILE_NAMES.get(program);
  if (usual === undefined) return [];
  const given = / (?:-f |--file[ =])(\w\S*)/.exec(command.text)?.[1];
  for (const name of given === undefined ? usual : [given]) {
    const path = posix.join(command.folder, name);
    const text = await files.read(path);
    if (text !== null) return [{ path, runs: recipesOf(words, text) }];
  }
  return [];
}

function recipesOf(words: string[], text: string): string {
  const rules = [...text.matchAll(MAKE_RULE)].map(([, targets = "", needs = "", recipe = ""]) => ({
    targets: targets.trim().split(/\s+/),
    needs: needs.trim().split(/\s+/),
    recipe: recipe.replace(/^\s*[@-]*/gm, "").replaceAll("$(MAKE)", "make"),
  }));
  const rulesFor = (names: string[]): typeof rules =>
    rules.filter(({ targets }) => targets.some((target) => names.includes(target)));
  const asked = rulesFor(words);
  const reached = new Set(asked.length > 0 ? asked : rules.slice(0, 1));
  for (const { needs } of reached) for (const rule of rulesFor(needs)) reached.add(rule);
  return [...reached].map(({ recipe }) => recipe).join("\n");
}
