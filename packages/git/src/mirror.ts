import * as fs from "node:fs";
import path from "node:path";
import { tryOr } from "@pawl/errors";
import type { Repository } from "./repository.ts";

/** A mirror is made for each commit, so its cost must not grow with the project. */
const mostCopies = 1000;
const largestCopy = 256_000;

/**
 * Shows the checkout as it is now in another folder. Tracked folders are copied, from the top down,
 * as is the folder `also`. Installed dependencies, large files and the depths of a large project are linked.
 */
export async function mirrorCheckout(
  { git, root }: Repository,
  dir: string,
  also: string | null,
): Promise<void> {
  const listing = ["ls-tree", "-r", "-d", "-z", "--name-only", "HEAD"];
  const tracked = new Set(await git.records(listing, { accept: [128] }));
  const folders = also?.startsWith(".git/") ? ["", also] : [""];
  let copies = 0;
  for (const folder of folders) {
    fs.mkdirSync(path.join(dir, folder), { recursive: true });
    const entries = tryOr([], () =>
      fs.readdirSync(path.join(root, folder), { withFileTypes: true }),
    );
    for (const entry of entries.filter(({ name }) => name !== ".git")) {
      const name = path.join(folder, entry.name);
      const [from, to] = [path.join(root, name), path.join(dir, name)];
      const hasRoom = copies++ < mostCopies;
      const isWanted = `${also}/`.startsWith(`${name}/`) || (hasRoom && tracked.has(name));
      if (entry.isDirectory() && isWanted) folders.push(name);
      else if (!(entry.isFile() && hasRoom && copyIfSmall(from, to))) link(from, to);
    }
  }
}

function copyIfSmall(from: string, to: string): boolean {
  return tryOr(false, () => {
    if (fs.statSync(from).size > largestCopy) return false;
    fs.copyFileSync(from, to);
    return true;
  });
}

/** Names that are not UTF-8 may collide, and no hook needs those. */
function link(from: string, to: string): void {
  tryOr(undefined, () => fs.symlinkSync(from, to));
}
