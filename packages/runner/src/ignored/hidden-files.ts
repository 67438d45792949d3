import path, { posix } from "node:path";
import {
  evidenceOfTool,
  isToolFolder,
  isToolFolderName,
  mayBeOutput,
  surroundingsOf,
} from "@pawl/contents";
import { foldersAbove, type ProjectFiles } from "@pawl/git";
import { entriesIn } from "../paths.ts";
import { withoutExtension } from "./references.ts";

/** An ignored file outside the folders that are surely a tool's. */
export interface HiddenFile {
  file: string;
  /** The ignored folder that holds it, or else the file itself. */
  ignored: string;
  /** Something shows that a tool fills its folder. A person may still have put a file there. */
  isAmongOutputs: boolean;
  kind: FolderKind;
}

/** What the names of its folders suggest, from the least doubt that it is source to the most. */
const folderKinds = ["plain", "output", "built", "scratch"] as const;
export type FolderKind = (typeof folderKinds)[number];

/** An agent does not write this many files by hand, so a larger folder is a tool's output. */
const mostInFolder = 1000;
const mostInAll = 10_000;

const generatedName = /^_*generated_*$/i;
const scratchName = /^(?:\..*|te?mp|coverage|.*-(?:report|results|static))$/i;
const builtName = /^(?:dist|_build|out|target|obj|_site|vendor|deps)$/i;
/** These are for output in a project that has a build, and for scripts in others. */
const eitherName = /^(?:build|bin|gen)$/i;
const outputName = /^(?:output|cache|logs?|reports?|site|v?env)$/i;
const manifest =
  /^(?:package\.json|Cargo\.toml|go\.mod|pyproject\.toml|setup\.py|pom\.xml|build\.gradle.*|Gemfile|composer\.json|mix\.exs|.*\.csproj)$/;
const buildScript = /"(?:(?:pre|post)?build|compile|(?:code)?gen|prepare|postinstall)[\w:-]*"\s*:/;
const buildFile =
  /^(?:Makefile|CMakeLists\.txt|Cargo\.toml|pom\.xml|setup\.py|tsconfig\.json|build\..*)$/;

/** Lists the files under the ignored `entries` that may be source. It skips tools' folders. */
export async function findHiddenFiles(
  dir: string,
  entries: readonly string[],
  project: ProjectFiles,
): Promise<HiddenFile[]> {
  const hiddenFiles: HiddenFile[] = [];
  let budget = mostInAll;
  for (const entry of entries) {
    const above = foldersAbove(entry.endsWith("/") ? `${entry}*` : entry);
    if (budget <= 0 || above.some((folder) => isSurelyGenerated(posix.basename(folder)))) continue;
    const inside = entry.endsWith("/") ? filesIn(path.join(dir, entry)) : { files: [""], seen: 1 };
    budget -= inside.seen;
    let files = inside.files.map((file) => entry + file);
    let isAmongOutputs = inside.seen >= mostInFolder;
    let doubt = 0;
    for (const folder of above.map((name) => name.replace(/\/$/, ""))) {
      if (files.length === 0) break;
      doubt = Math.max(doubt, folderKinds.indexOf(await kindOfFolder(folder, project)));
      if (!mayBeOutput(posix.basename(folder))) continue;
      const inner = (file: string): string => file.slice(folder.length + 1);
      const around = await surroundingsOf(project, folder);
      isAmongOutputs ||= evidenceOfTool(folder, files.map(inner), around) !== null;
      const stems = new Set(around.sources.map(withoutExtension));
      files = files.filter((file) => !stems.has(withoutExtension(inner(file))));
    }
    const [ignored, kind] = [entry.replace(/\/$/, ""), folderKinds[doubt] ?? "plain"];
    hiddenFiles.push(...files.map((file) => ({ file, ignored, isAmongOutputs, kind })));
  }
  return hiddenFiles;
}

function isSurelyGenerated(name: string): boolean {
  return isToolFolderName(name) || name === ".git";
}

/** The nearest files first. */
function filesIn(top: string): { files: string[]; seen: number } {
  const [folders, files] = [[""], [] as string[]];
  let seen = 0;
  for (const folder of folders) {
    const entries = entriesIn(path.join(top, folder));
    if (isToolFolder(entries.map(({ name }) => name))) continue;
    for (const entry of entries.slice(0, mostInAll)) {
      if (entry.isFile()) files.push(folder + entry.name);
      else if (entry.isDirectory() && !isSurelyGenerated(entry.name))
        folders.push(`${folder}${entry.name}/`);
    }
    if ((seen += entries.length) > mostInFolder) return { files, seen: mostInFolder };
  }
  return { files, seen };
}

async function kindOfFolder(folder: string, project: ProjectFiles): Promise<FolderKind> {
  const name = posix.basename(folder);
  if (generatedName.test(name)) return "built";
  if (![scratchName, builtName, eitherName, outputName].some((names) => names.test(name)))
    return "plain";
  if (name !== "gen" && !(await isAtPackageTop(folder, project))) return "plain";
  if (scratchName.test(name)) return "scratch";
  if (builtName.test(name)) return "built";
  return eitherName.test(name) && (await hasBuild(folder, project)) ? "built" : "output";
}

/** `build/` at the top of a package is for output, and `src/build/` is not. */
async function isAtPackageTop(folder: string, project: ProjectFiles): Promise<boolean> {
  const parent = posix.dirname(folder);
  if (
    parent === "." ||
    /(?:^|\/)(?:\.[^/]+|te?mp|tests?|specs?|e2e|docs?|public|static)(?:\/|$)/.test(folder)
  )
    return true;
  return (await project.list(parent)).some((name) => manifest.test(name));
}

async function hasBuild(folder: string, project: ProjectFiles): Promise<boolean> {
  const parent = posix.dirname(folder);
  if ((await project.list(parent)).some((name) => buildFile.test(name))) return true;
  return buildScript.test((await project.read(posix.join(parent, "package.json"))) ?? "");
}
