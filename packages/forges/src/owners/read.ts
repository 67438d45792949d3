import type { CodeOwners, ForgeKind } from "@pawl/engine/ports";
import { globRules } from "./globs.ts";
import { regexRules } from "./regexes.ts";
import { ownersBy } from "./rule.ts";

/** In the order in which each forge looks. */
const folders = {
  github: [".github/", "", "docs/"],
  gitlab: ["", "docs/", ".gitlab/"],
  gitea: ["", "docs/", ".gitea/", ".forgejo/"],
};

/** Looks where the forge does, and then where the others do, since a project may have moved. */
export async function readCodeOwners(
  read: (file: string) => Promise<string | null>,
  kind: ForgeKind = "github",
): Promise<CodeOwners | null> {
  for (const folder of new Set([...folders[kind], ...Object.values(folders).flat()])) {
    const file = `${folder}CODEOWNERS`;
    const text = await read(file);
    if (text === null) continue;
    const flavour = folders[kind].includes(folder) ? kind : kindOwning(folder);
    const lines = text.split("\n").map((line) => line.trim());
    const rules = (flavour === "gitea" ? regexRules(lines) : null) ?? globRules(lines, flavour);
    return { file, ownersOf: (path) => ownersBy(rules, path) };
  }
  return null;
}

function kindOwning(folder: string): ForgeKind {
  if (folders.github.includes(folder)) return "github";
  return folders.gitlab.includes(folder) ? "gitlab" : "gitea";
}
