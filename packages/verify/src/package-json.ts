import { posix } from "node:path";
import type { ProjectFiles } from "@pawl/engine/ports";
import { z } from "zod";

export type Scripts = ReadonlyMap<string, string>;

export interface PackageJson {
  name: string;
  scripts: Scripts;
  packageManager: string;
  workspaces: string[];
  /** Of every kind. */
  dependencies: ReadonlySet<string>;
  /** The files that importing it can lead to. */
  entryPoints: string[];
  configuresPrettier: boolean;
}

export interface Package extends PackageJson {
  /** Relative to the project's root, which is `.`. */
  folder: string;
}

// One malformed field must not hide the others.
const table = z.record(z.string(), z.unknown()).catch({});
const globs = z.array(z.string());
const schema = z.object({
  name: z.string().catch(""),
  main: z.unknown().optional(),
  module: z.unknown().optional(),
  types: z.unknown().optional(),
  exports: z.unknown().optional(),
  prettier: z.unknown().optional(),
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
  return parsePackageJson(await files.read(posix.join(folder, "package.json")));
}

export function parsePackageJson(text: string | null): PackageJson | null {
  const parsed = schema.safeParse(text === null ? null : parseJson(text));
  if (!parsed.success) return null;
  const { name, scripts, packageManager, workspaces, ...rest } = parsed.data;
  const { main, module, types, exports, prettier, ...dependencies } = rest;
  return {
    name,
    scripts: new Map(
      Object.entries(scripts).filter(
        (entry): entry is [string, string] => typeof entry[1] === "string",
      ),
    ),
    packageManager,
    workspaces,
    dependencies: new Set(Object.values(dependencies).flatMap((names) => Object.keys(names))),
    entryPoints: stringsIn([main, module, types, exports]),
    configuresPrettier: prettier !== undefined,
  };
}

function stringsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(stringsIn) : [];
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text.replace(/^\ufeff/, ""));
  } catch {
    return null;
  }
}
