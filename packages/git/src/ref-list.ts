import { mkdir, rename, writeFile } from "node:fs/promises";
import path from "node:path";
import type { Git } from "./git.ts";

export interface Ref {
  name: string;
  id: string;
  /** The ref that a symbolic one names; empty for any other. */
  target: string;
}

/** Builds ask `git describe`, and `git submodule update --remote` follows origin/HEAD. */
export const tagsAndOrigin = ["refs/tags", "refs/remotes/origin"];

export async function readRefs(git: Git, filters: readonly string[]): Promise<Ref[]> {
  const format = "--format=%(objectname) %(refname) %(symref)";
  const lines = (await git.text(["for-each-ref", format, ...filters])).split("\n");
  return lines.filter(Boolean).map((line) => {
    const [id = "", name = "", target = ""] = line.split(" ");
    return { name, id, target };
  });
}

export async function listRefs(git: Git, prefix: string): Promise<string[]> {
  return (await readRefs(git, [prefix])).map(({ name }) => name);
}

/** Writes all refs as files, since git takes seconds for thousands. Nobody else may be writing. */
export async function writeRefs(gitDir: string, refs: readonly Ref[]): Promise<void> {
  const packed = refs.flatMap(({ id, name, target }) => (target ? [] : `${id} ${name}\n`));
  await replace(path.join(gitDir, "packed-refs"), packed.join(""));
  for (const { name, target } of refs)
    if (target) await replace(path.join(gitDir, name), `ref: ${target}\n`);

  // Not write-file-atomic, whose temporary file would lie under `refs/`, where git takes it for a ref.
  async function replace(file: string, text: string): Promise<void> {
    const draft = path.join(gitDir, "draft");
    await mkdir(path.dirname(file), { recursive: true });
    await writeFile(draft, text);
    await rename(draft, file);
  }
}
