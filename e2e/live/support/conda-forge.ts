import { randomUUID } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { execa } from "execa";
import { cache } from "./install.ts";

export function folderWith(program: string): string | undefined {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  return folders.find((folder) => fs.existsSync(path.join(folder, program)));
}

/** A conda prefix cannot be moved, so a link names the first install that was finished. */
export async function fromCondaForge(name: string, packages: string[]): Promise<string> {
  const link = path.join(cache, `${name}-${process.platform}-${process.arch}`);
  if (!fs.existsSync(link)) {
    const prefix = `${link}.${randomUUID()}`;
    await execa("micromamba", ["create", "-y", "-p", prefix, "-c", "conda-forge", ...packages]);
    await fs.promises.symlink(path.basename(prefix), link).catch((error: unknown) => {
      // Another test file may have got there first.
      if (!fs.existsSync(link)) throw error;
    });
  }
  return path.join(link, "bin");
}
