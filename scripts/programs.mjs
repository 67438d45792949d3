// System programs for the live tests and the benchmarks: those on PATH, or else conda-forge's.
import { execFile } from "node:child_process";
import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { symlink } from "node:fs/promises";
import path from "node:path";
import { promisify } from "node:util";

const cache = path.resolve(import.meta.dirname, "../.cache/conda-forge");

/** What is installed together: each program, and the packages that it needs. */
export const kits = {
  temporal: { temporal: "temporalio-cli" },
  gitea: { gitea: "gitea" },
  sandbox: { bwrap: "bubblewrap", socat: "socat", rg: "ripgrep" },
  "git-lfs": { "git-lfs": "git-lfs" },
  zsh: { zsh: "zsh" },
  fish: { fish: "fish" },
  python: {
    python3: "python=3.12",
    pip: "pip setuptools",
    pytest: "pytest",
    hatchling: "hatchling editables flit-core",
    poetry: "poetry",
    uv: "uv",
    conda: "conda",
  },
  cargo: { cargo: "rust" },
  go: { go: "go-nocgo" },
  deno: { deno: "deno" },
  ruby: { ruby: "ruby", bundle: "ruby" },
  gradle: { gradle: "gradle" },
  dotnet: { dotnet: "dotnet-sdk" },
  cmake: { cmake: "cmake", make: "make", cc: "c-compiler" },
};

/** The folders that hold a kit's programs. */
export async function installKit(kit) {
  const programs = Object.keys(kits[kit]);
  if (programs.every(folderWith)) return [...new Set(programs.map(folderWith))];

  // A conda prefix cannot be moved, so a link names the first install that was finished.
  const link = path.join(cache, `${kit}-${process.platform}-${process.arch}`);
  if (!existsSync(link)) {
    if (!folderWith("micromamba"))
      throw new Error(`Put ${programs.join(", ")} on PATH, or micromamba to install with.`);
    const prefix = `${link}.${randomUUID()}`;
    const packages = Object.values(kits[kit]).flatMap((names) => names.split(" "));
    await promisify(execFile)("micromamba", [
      "create",
      "-qy",
      "-p",
      prefix,
      "-c",
      "conda-forge",
      ...packages,
    ]);
    await symlink(path.basename(prefix), link).catch((error) => {
      // Another process may have got there first.
      if (!existsSync(link)) throw error;
    });
  }
  return [path.join(link, "bin")];
}

/** The path of a program that is a kit by itself. */
export async function installTool(program) {
  const [folder] = await installKit(program);
  return path.join(folder, program);
}

function folderWith(program) {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  return folders.find((folder) => existsSync(path.join(folder, program)));
}
