import { readdirSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import { tryOr } from "@pawl/errors";
import { defaultSubject } from "../ports/commit-subject.ts";
import type { Style } from "./subject.ts";

const longest = 100;
const folders = ["", ".config", ".github", ".github/workflows", ".husky", ".githooks"];

const commitlintFile = /(?:^|\/)(?:\.?commitlintrc|commitlint\.config)(?:\.\w+)?$/;
/** commitlint and commitizen can be set to these too. */
const otherRules = /gitmoji|cz[-_]emoji|non-conventional|(?:config-|cz_)jira|cz_customize/;
/** A call of a checker, or a hook's own list of types. */
const checker =
  /commitlint|commitizen|\bcz check|cocogitto|\b(?:cog|convco) (?:verify|check)|conventional[-_](?:pre-commit|commits?)\b|\bfeat\\?\|\w|\w\\?\|feat\b/;

/** The files that can enforce Conventional Commits, and what they then say. */
const signs: [file: RegExp, says: RegExp][] = [
  [commitlintFile, /\S/],
  [/^package\.(?:json|yaml)$/, /commitlint|commitizen|git-conventional-commits/],
  [/^(?:\.czrc|\.?cz\.(?:toml|json|ya?ml)|(?:\.config\/)?cog\.toml|\.convco)$/, /^/],
  [/^git-conventional-commits\.(?:json|yaml)$/, /^/],
  [/^pyproject\.toml$/, /^\[tool\.commitizen\]/m],
  [/(?:^|\/)\.?committed\.toml$/, /^style\s*=\s*["']conventional/m],
  [/^\.gitlint$/, /^contrib\s*=.*(?:conventional-commits|CT1)/m],
  [/^\.conform\.yaml$/, /^\s*conventional:/m],
  [/^\.pre-commit-config\.ya?ml$|(?:^|\/)\.?lefthook\.\w+$|(?:^|\/)commit-msg$/, checker],
  [/^\.github\/workflows\/|^\.gitlab-ci\.yml$/, checker],
];

/** The user's template, else the rules that their checkout or their hook enforces, else the plain style. */
export function findStyle(root: string, hook: string | null, template?: string): Style {
  if (template === defaultSubject) return { kind: "plain", longest };
  if (template !== undefined) return { kind: "template", template, longest };
  const names = folders.flatMap((folder) =>
    tryOr([], () => readdirSync(path.join(root, folder))).map((name) => path.join(folder, name)),
  );
  const found = [...names, ...(hook === null ? [] : [hook])].flatMap((name) => {
    const says = signs.find(([file]) => file.test(name))?.[1];
    const text = says && withoutComments(path.resolve(root, name));
    return typeof text === "string" && says?.test(text) ? { name, text } : [];
  });
  // commitlint's own file knows better than a script that calls it.
  const config = found.find(({ name }) => commitlintFile.test(name));
  const texts = (config ? [config] : found).map(({ text }) => text).join("\n");
  const isOther = otherRules.test(texts) && !texts.includes("config-conventional");
  if (found.length === 0 || isOther) return { kind: "plain", longest };
  const own = /header-max-length\W+(?:2|[\w.]*Error)\W+always\W+([2-9]\d)\b/.exec(texts)?.[1];
  return { kind: "conventional", longest: Number(own ?? longest) };
}

function withoutComments(file: string): string | null {
  return tryOr(null, () => {
    const stats = statSync(file);
    if (!stats.isFile() || stats.size > 1e6) return null;
    return readFileSync(file, "utf8").replace(/^[ \t]*(?:#|\/\/).*/gm, "");
  });
}
