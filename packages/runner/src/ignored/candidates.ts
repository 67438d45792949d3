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
export interface Candidate {
  file: string;
  /** The ignored folder that holds it, or else the file itself. */
  ignored: string;
  /** Something shows that a tool fills its folder. A person may still have put a file there. */
  isAmongProducts: boolean;
  place: Place;
}

/** What the names of its folders suggest, from the least doubt that it is source to the most. */
const places = ["plain", "output", "built", "scratch"] as const;
export type Place = (typeof places)[number];

/** Nobody writes a folder of more files than this in one attempt. */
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

/** Sorts out the ignored `entries` of a worktree, and looks no deeper into a folder than it must. */
export async function findCandidates(
  dir: string,
  entries: readonly string[],
  project: ProjectFiles,
): Promise<Candidate[]> {
  const candidates: Candidate[] = [];
  let budget = mostInAll;
  for (const entry of entries) {
    const above = foldersAbove(entry.endsWith("/") ? `${entry}*` : entry);
    if (budget <= 0 || above.some((folder) => isSurelyMade(posix.basename(folder)))) continue;
    const inside = entry.endsWith("/") ? filesIn(path.join(dir, entry)) : { files: [""], seen: 1 };
    budget -= inside.seen;
    let files = inside.files.map((file) => entry + file);
    let isAmongProducts = inside.seen >= mostInFolder;
    let doubt = 0;
    for (const folder of above.map((name) => name.replace(/\/$/, ""))) {
      if (files.length === 0) break;
      doubt = Math.max(doubt, places.indexOf(await placeOf(folder, project)));
      if (!mayBeOutput(posix.basename(folder))) continue;
      const inner = (file: string): string => file.slice(folder.length + 1);
      const around = await surroundingsOf(project, folder);
      isAmongProducts ||= evidenceOfTool(folder, files.map(inner), around) !== null;
      const stems = new Set(around.sources.map(withoutExtension));
      files = files.filter((file) => !stems.has(withoutExtension(inner(file))));
    }
    const [ignored, place] = [entry.replace(/\/$/, ""), places[doubt] ?? "plain"];
    candidates.push(...files.map((file) => ({ file, ignored, isAmongProducts, place })));
  }
  return candidates;
}

function isSurelyMade(name: string): boolean {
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
      else if (entry.isDirectory() && !isSurelyMade(entry.name))
        folders.push(`${folder}${entry.name}/`);
    }
    if ((seen += entries.length) > mostInFolder) return { files, seen: mostInFolder };
  }
  return { files, seen };
}

async function placeOf(folder: string, project: ProjectFiles): Promise<Place> {
  const name = posix.basename(folder);
  if (generatedName.test(name)) return "built";
  if (![scratchName, builtName, eitherName, outputName].some((names) => names.test(name)))
    return "plain";
  if (name !== "gen" && !(await isOutputPlace(folder, project))) return "plain";
  if (scratchName.test(name)) return "scratch";
  if (builtName.test(name)) return "built";
  return eitherName.test(name) && (await hasBuild(folder, project)) ? "built" : "output";
}

/** `build/` at the top of a package is for output, and `src/build/` is not. */
async function isOutputPlace(folder: string, project: ProjectFiles): Promise<boolean> {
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
