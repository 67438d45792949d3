import { posix } from "node:path";
import type { ProjectFiles } from "@pawl/engine";
import { z } from "zod";

export type Scripts = ReadonlyMap<string, string>;

export interface PackageJson {
  scripts: Scripts;
  packageManager: string;
  workspaces: string[];
  hasDependencies: boolean;
}

// One malformed field must not hide the others.
const table = z.record(z.string(), z.unknown()).catch({});
const globs = z.array(z.string());
const schema = z.object({
  scripts: table,
  packageManager: z.string().catch(""),
  workspaces: globs
    .or(z.object({ packages: globs }).transform(({ packages }) => packages))
    .catch([]),
  dependencies: table,
  devDependencies: table,
  optionalDependencies: table,
  peerDependencies: table,
});

/** Null if the folder has none, or a broken one. */
export async function readPackageJson(
  files: ProjectFiles,
  folder: string,
): Promise<PackageJson | null> {
  const text = await files.read(posix.join(folder, "package.json"));
  const parsed = schema.safeParse(text === null ? null : parseJson(text));
  if (!parsed.success) return null;
  const { scripts, packageManager, workspaces, ...dependencies } = parsed.data;
  return {
    scripts: new Map(
      Object.entries(scripts).filter(
        (entry): entry is [string, string] => typeof entry[1] === "string",
      ),
    ),
    packageManager,
    workspaces,
    hasDependencies: Object.values(dependencies).some((names) => Object.keys(names).length > 0),
  };
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text.replace(/^\ufeff/, ""));
  } catch {
    return null;
  }
}
