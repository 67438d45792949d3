import { existsSync } from "node:fs";
import { mkdir, mkdtemp, rename, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { execa } from "execa";

export interface Program {
  name: string;
  package: string;
  version: string;
  /** Whatever keeps it from phoning home. */
  quiet: Record<string, string>;
}

/** Where an agent program is installed, its scripted model's address, and its scratch HOME. */
export interface Setting {
  bin: string;
  url: string;
  home: string;
}

export const cache = path.resolve(import.meta.dirname, "../../../.cache/live");
const binIn = (folder: string): string => path.join(folder, "node_modules", ".bin");

/** Installs a real agent program, once, and returns the folder that holds it. */
export async function installProgram(program: Program): Promise<string> {
  const { name, version } = program;
  const folder = path.join(cache, `${name}-${version}-${process.platform}-${process.arch}`);
  if (existsSync(folder)) return binIn(folder);

  // Only a working install gets the final name, so an interrupted one is never reused.
  await mkdir(cache, { recursive: true });
  const staging = await mkdtemp(`${folder}.partial-`);
  try {
    await install(program, staging);
    await rename(staging, folder).catch((error: unknown) => {
      // Another test file may have got there first.
      if (!existsSync(folder)) throw error;
    });
  } finally {
    await rm(staging, { recursive: true, force: true });
  }
  return binIn(folder);
}

/** These folders, Node and the system's tools. */
export function pathWith(...bins: string[]): string {
  const system = [path.dirname(process.execPath), "/usr/local/bin", "/usr/bin", "/bin"];
  return [...bins, ...system].join(path.delimiter);
}

async function install(program: Program, folder: string): Promise<void> {
  await writeFile(path.join(folder, "package.json"), '{ "private": true }\n');
  const spec = `${program.package}@${program.version}`;
  await execa("npm", ["install", "--prefix", folder, "--no-audit", "--no-fund", spec], {
    cwd: folder,
  });

  // The program may come in an optional dependency, and npm succeeds even if that one failed.
  const bin = binIn(folder);
  const env = { ...program.quiet, PATH: pathWith(bin), HOME: folder };
  await execa(path.join(bin, program.name), ["--version"], { cwd: folder, env, extendEnv: false });
}
