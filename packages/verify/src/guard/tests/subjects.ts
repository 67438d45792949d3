import { posix } from "node:path";
import type { GuardedChange } from "@pawl/engine/ports";
import { escapePattern } from "../../escape-pattern.ts";
import { importsIn } from "../outline/imports.ts";
import { withoutInlineTests } from "../outline/rust.ts";
import { belongsToTests, languageOf } from "../paths.ts";

/** Names are only compared for a change of a size that a test's removal can belong to. */
const MOST_FILES = 200;
const DECLARED =
  /\b(?:function\*?|class|def|func(?: \([^)]*\))?|fn|fun|struct|enum|interface|type|module|export (?:const|let|var))\s+([\w$]+)|\.([\w$]+)(?![\w$(])|^\s*(?:[\w<>[\]]+ +)*([\w$]+)\??\s*(?::|\(.*\{)|["'`]([\w$-]+)["'`]/gm;

/** What a change takes out of the project's own code. */
export interface Removed {
  /** Names that it declared or read, and that none of the changed files has any more. */
  names: ReadonlySet<string>;
  /** The files that are deleted or moved, each by the name that an import would give. */
  modules: readonly string[];
}

export const nothingRemoved: Removed = { names: new Set(), modules: [] };

export async function removedCode({ files, before, after }: GuardedChange): Promise<Removed> {
  const isCode = (path: string | null): path is string =>
    path !== null && languageOf(path) !== null && !belongsToTests(path);
  const changed = files.filter(({ from }) => isCode(from)).slice(0, MOST_FILES);
  const written = files.flatMap(({ to }) => (isCode(to) ? to : [])).slice(0, MOST_FILES);
  const [old, now] = await Promise.all([
    Promise.all(changed.map(({ from }) => before.read(from ?? ""))),
    Promise.all(written.map((path) => after.read(path))),
  ]);
  const kept = wordsIn(now.map((text) => withoutInlineTests(text ?? "")).join("\n"));
  const names = [
    ...old
      .map((text) => withoutInlineTests(text ?? ""))
      .join("\n")
      .matchAll(DECLARED),
  ]
    .flatMap((match) => [...wordsIn(match.slice(1).find(Boolean) ?? "")])
    .filter((name) => name.length > 1 && !kept.has(name));
  const gone = changed.filter(({ from, to }) => from !== to);
  return { names: new Set(names), modules: gone.map(({ from }) => moduleName(from ?? "")) };
}

/** Whether a test's code uses something that has been removed, and does not declare it itself. */
export function usesRemoved(code: string, { names }: Removed): boolean {
  const isOwn = (name: string): boolean =>
    new RegExp(`\\b(?:const|let|var|function) ${escapePattern(name)}\\b`).test(code);
  return [...wordsIn(code)].some(
    (name) => names.has(name) && !TEST_WORDS.test(name) && !isOwn(name),
  );
}

/** Every test has these, so they say nothing of its subject. */
const TEST_WORDS =
  /^(?:assert\w*|expect|equal|test|length|push|map|filter|includes|join|split|slice|keys|then|catch|message|string|number|object|function|Error|return|for|while|require|exports|toString)$/;

/** Whether a file imports a module that has been deleted or moved. */
export function importsRemoved(text: string, { modules }: Removed): boolean {
  const imports = importsIn(text).join("\n");
  return modules.some((name) =>
    new RegExp(`[/.: "'\\\\]${escapePattern(name)}(?![\\w-])(?! *[,}=]| from)`).test(imports),
  );
}

export function wordsIn(text: string): Set<string> {
  return new Set(text.match(/[\w$]+/g));
}

function moduleName(path: string): string {
  const { name, dir } = posix.parse(path);
  return /^(?:index|__init__|mod)$/.test(name) && dir !== "" ? posix.basename(dir) : name;
}
