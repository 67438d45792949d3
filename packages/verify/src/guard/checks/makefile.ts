import { posix } from "node:path";
import type { ProjectFiles } from "@pawl/engine";
import type { Script } from "../../command/follow-scripts.ts";
import type { ScriptFile } from "./script-files.ts";

const NAMES = new Map([
  ["make", ["GNUmakefile", "makefile", "Makefile"]],
  ["just", ["justfile", "Justfile", ".justfile"]],
]);
const RULE = /^(\w[\w./ -]*):(?!=)(.*)((?:\n(?:[ \t].*)?)*)$/gm;

/** The file that `make` or `just` reads, with the recipes that this call of it runs. */
export async function makefileFor(command: Script, files: ProjectFiles): Promise<ScriptFile[]> {
  const [program = "", ...words] = command.text.replace(/^(?:\w+=\S* )+/, "").split(" ");
  const usual = NAMES.get(program);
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
  const rules = [...text.matchAll(RULE)].map(([, targets = "", needs = "", recipe = ""]) => ({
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
