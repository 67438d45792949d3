import { posix } from "node:path";
import { linesWith, type Git } from "@pawl/git";
import type { Rung } from "../ports/verifier.ts";
import { isProse } from "./select-rungs.ts";

/** These name files without reading them. */
const lists =
  /(?:^|\/)(?:\.\w*ignore|\.gitattributes|CODEOWNERS|[^/]*[.-]lock(?:\.\w+)?|go\.sum)$|^\.(?:github|agent)\//;
/** Go's `//go:embed` and Rust's `#![doc = include_str!(…)]` are no comments. */
const comment = /^\s*(?:\/\/(?!go:embed)|\/?\*(?:\s|\*|$)|#(?:\s|$)|<!--)/;
const address = /\w+:\/\/[^\s"'`]+/g;

/**
 * Whether a change holds only prose, and code, a test or a rung refers to some of it: by its name, by
 * a folder that it is in, or by a pattern such as `*.md`. `ignored` are Pawl's own files.
 */
export async function changesReadProse(
  git: Git,
  tree: string,
  files: readonly string[],
  ladder: readonly Rung[],
  ignored: readonly string[],
): Promise<boolean> {
  if (files.length === 0 || !files.every(isProse) || !ladder.some(({ heavy }) => heavy))
    return false;
  const names = new Set(files.map((file) => posix.basename(file)));
  const folders = new Set(files.flatMap((file) => file.split("/").slice(0, -1)));
  const extensions = new Set(files.map((file) => posix.extname(file)).filter(Boolean));
  const stems = new Set(files.map((file) => posix.parse(file).name));
  const reference = new RegExp(
    [
      `(?<![\\w.-])${anyOf(names)}(?![\\w-])`,
      `["'\`/]${anyOf(stems)}["'\`]`,
      `[*}"'\`\\\\]${anyOf(extensions)}\\b`,
      // A folder's name is often an ordinary word, so it has to stand as a path or an argument does.
      `(?:["'\`/=]|embed )${anyOf(folders)}(?![\\w.-]| \\w)`,
      `(?<![\\w.-])${anyOf(folders)}(?:["'\`/]|\\s*$|\\s+[-&|;])`,
    ].join("|"),
  );
  const refers = (line: string): boolean =>
    !comment.test(line) && reference.test(line.replace(address, ""));
  if (ladder.some(({ run, heavy }) => heavy && refers(run))) return true;
  const lines = await linesWith(git, tree, [...stems, ...folders, ...extensions]);
  return lines.some(
    ({ file, line }) =>
      !isProse(file) && !lists.test(file) && !ignored.includes(file) && refers(line),
  );
}

function anyOf(words: ReadonlySet<string>): string {
  const escaped = [...words].map((word) => word.replace(/[^\w]/g, "\\$&"));
  return escaped.length === 0 ? "(?!)" : `(?:${escaped.join("|")})`;
}
