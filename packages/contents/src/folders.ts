import { posix } from "node:path";
import { filesAt, type Difference, type Git, type ProjectFiles } from "@pawl/git";
import {
  evidenceOfTool,
  isToolFolderName,
  mayBeOutput,
  type Surroundings,
} from "./tool-folders.ts";
import type { Unfit } from "./unfit.ts";

const vendorName = /^(?:vendor|vendored|third[_-]?party|deps|Pods)$/;
const fixtures = /(?:^|\/)(?:_*fixtures?_*|test-?data)\//i;
/** A test's sample of such a folder is small. */
const mostFixtureFiles = 20;

/** The dependency and build folders among those that a change adds. */
export async function findToolFolders(
  git: Git,
  { from, to }: { from: string; to: string },
  differences: readonly Difference[],
): Promise<Unfit[]> {
  const gone = new Set(
    differences.flatMap(({ before, after }) => (before && !after ? before.id : [])),
  );
  const added = differences.filter(({ before, after }) => !before && after && !gone.has(after.id));
  const [before, after] = [filesAt(git, from), filesAt(git, to)];
  const found: Unfit[] = [];

  async function descend(parent: string, files: string[]): Promise<void> {
    for (const [name, inside] of byFolder(files)) {
      const folder = posix.join(parent, name);
      if ((await before.list(folder)).length > 0) {
        // A project that commits its dependencies may add one.
        if (!vendorName.test(name) && !isToolFolderName(name)) await descend(folder, inside);
        continue;
      }
      if (fixtures.test(`${folder}/`) && inside.length <= mostFixtureFiles) continue;
      const around = mayBeOutput(name) ? await surroundingsOf(after, folder) : null;
      const evidence = evidenceOfTool(folder, inside, around);
      if (evidence === null) await descend(folder, inside);
      else found.push({ kind: "folder", file: folder, evidence });
    }
  }

  await descend(
    "",
    added.map(({ path }) => path),
  );
  return found;
}

export async function surroundingsOf(project: ProjectFiles, folder: string): Promise<Surroundings> {
  const parent = posix.dirname(folder);
  const texts: string[] = [];
  const beside = await project.list(parent);
  for (const name of beside) {
    if (/^(?:package|tsconfig.*)\.json$|^(?:vite|tsup|tsdown)\.config\./.test(name))
      texts.push((await project.read(posix.join(parent, name))) ?? "");
  }
  const sources = [""];
  for (const source of sources) {
    if (sources.length > 5000 || source.includes(".")) continue;
    const names = await project.list(posix.join(parent, "src", source));
    sources.push(...names.map((name) => posix.join(source, name)));
  }
  return { buildSettings: texts.join("\n").replace(/^\s*\/\/.*/gm, ""), beside, sources };
}

/** By their first folder, each without it. */
function byFolder(files: readonly string[]): Map<string, string[]> {
  const folders = new Map<string, string[]>();
  for (const file of files) {
    const slash = file.indexOf("/");
    if (slash < 0) continue;
    const inside = folders.get(file.slice(0, slash)) ?? [];
    inside.push(file.slice(slash + 1));
    folders.set(file.slice(0, slash), inside);
  }
  return folders;
}
