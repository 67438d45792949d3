import { posix } from "node:path";

/** The lines that a change adds, by file. */
export type Added = ReadonlyMap<string, readonly string[]>;

export interface Reference {
  by: string;
  /** False if the line only names the file, as one that opens it would. */
  isImport: boolean;
  /** False if the line has only the file's name, which a file in another folder may have too. */
  isExact: boolean;
}

/** Documents and ignore files mention other files without needing them. */
const prose = /\.(?:md|mdx|txt|rst|adoc)$|ignore$/i;
const comment = /^\s*(?:\/\/|\/?\*|#\s|--\s)/;
const importing = /\b(?:import|from|require\w*|include\w*|use|using|mod|source|load)\b/;
const writing =
  /\b(?:write\w*|createWriteStream|mkdirs?(?:Sync)?|makedirs|out(?:put|file|dir)\w*)\b|\b(?:cp|mv|tee) |\s-o\s|\s>>?\s*[\w./"']+\s*(?:$|[;&"])/i;
const maker =
  /(?:^|[/._-])(?:build|bundle|(?:code)?gen(?:erate)?|makefile|webpack|rollup)(?:[._-][^/]*)?$/i;
/** Languages in which a file is used by the name of its class, with no import. */
const byClass = /\.(?:java|kt|cs|swift|scala|php)$/;

/** Finds the first changed file that uses a file; "written" if the change has code that makes it. */
export function referenceFinder(added: Added): (file: string) => Reference | "written" | null {
  // Thousands of ignored files may be asked about, of which the change names hardly any.
  const said = new Set([...added.values()].flat().flatMap((line) => line.match(/\w+/g) ?? []));
  const isSaid = (name: string): boolean =>
    (name.match(/\w+/g) ?? []).every((one) => said.has(one));
  return (file) => (wordsFor(file).some(isSaid) ? findReference(file, added) : null);
}

/**
 * Whether a line of the file `by` names an ignored path other than to import from it or to use
 * `file`: "writes" if it plainly makes something there, and else "names".
 */
export function mentionOf(
  { ignored, file }: { ignored: string; file: string },
  by: string,
  line: string,
): "writes" | "names" | null {
  if (prose.test(by) || line.length > 1000 || comment.test(line)) return null;
  const writes = writing.test(line);
  if (!writes && (importing.test(line) || namesPath(file, by, line))) return null;
  const names = [ignored, posix.relative(posix.dirname(by), ignored), posix.basename(ignored)];
  // A word before a colon is a key, and one with neither quotes nor a slash is a variable.
  const isNamed = [...line.matchAll(/(["']?)([\w@~./-]+)(["']?:)?/g)].some(
    ([, quote, word = "", colon]) =>
      !colon &&
      (writes || quote || /[/.]/.test(word)) &&
      names.some((name) => `${word.replace(/^(?:\.{0,2}\/)+/, "")}/`.startsWith(`${name}/`)),
  );
  if (!isNamed) return null;
  return writes || maker.test(by) ? "writes" : "names";
}

function findReference(file: string, added: Added): Reference | "written" | null {
  const references: Reference[] = [];
  const words = wordsFor(file);
  for (const [by, lines] of added) {
    if (prose.test(by)) continue;
    for (const line of lines) {
      if (line.length > 1000 || !words.some((word) => line.includes(word)) || comment.test(line))
        continue;
      const isImport = importing.test(line);
      if (namesPath(file, by, line)) {
        if (!isImport && writing.test(line) && line.includes(posix.basename(file)))
          return "written";
        const folder = posix.dirname(file);
        const isExact =
          isImport || folder === posix.dirname(by) || line.includes(posix.basename(folder));
        references.push({ by, isImport, isExact });
      } else if (namesModule(file, by, line))
        references.push({ by, isImport: true, isExact: true });
    }
  }
  return (
    references.find(({ isImport }) => isImport) ??
    references.find(({ isExact }) => isExact) ??
    references[0] ??
    null
  );
}

/** Any line that refers to the file holds one of these. */
function wordsFor(file: string): string[] {
  return modulePaths(file).map((name) => posix.basename(name));
}

/** The file, the file without its extension, and the folder that stands for it. */
function modulePaths(file: string): string[] {
  const bare = withoutExtension(file);
  const standsForFolder = /\/(?:index|__init__|mod)\.\w+$|\/.*\.go$/.test(file);
  return [file, bare, ...(standsForFolder ? [posix.dirname(file)] : [])];
}

function namesPath(file: string, by: string, line: string): boolean {
  const names = modulePaths(file);
  return (line.match(/[\w@~$./-]+/g) ?? []).some((word) => {
    if (/^\.\.?\//.test(word)) {
      const targets = [posix.join(posix.dirname(by), word), posix.normalize(word)];
      // TypeScript imports `a.ts` as `a.js`.
      return targets.some((to) =>
        [to, to.replace(/\.[cm]?jsx?$|\/$/, "")].some((one) => names.includes(one)),
      );
    }
    const tail = word.replace(/^[@~]?\/|^\$/, "").replace(/\.[cm]?jsx?$/, "");
    if (word === posix.basename(file)) return true;
    if (file.endsWith(".go") && word.endsWith(`/${posix.dirname(file)}`)) return true;
    const isPath = /[/$]/.test(word) && tail !== "";
    return isPath && names.some((name) => `/${name}`.endsWith(`/${tail}`));
  });
}

/** As in `from lib.util import x`, `from lib import util` and `mod util;`. */
function namesModule(file: string, by: string, line: string): boolean {
  if (posix.extname(by) !== posix.extname(file) || /\.[cm]?[jt]sx?$/.test(file)) return false;
  const module = modulePaths(file).at(-1) ?? file;
  const words = new Set<string>(line.match(/\w+/g));
  if (!words.has(posix.basename(module))) return false;
  if (byClass.test(file)) return true;
  const folder = posix.dirname(module);
  const isNear =
    [".", "src", posix.dirname(by)].includes(folder) || words.has(posix.basename(folder));
  return importing.test(line) && isNear;
}

export function withoutExtension(file: string): string {
  return file.replace(/(?:\.d)?\.\w+$/, "");
}
