import { readFile } from "node:fs/promises";
import type { Workspace } from "@pawl/engine";
import { PawlError } from "@pawl/errors";
import type { Git } from "@pawl/git";
import { CopySource } from "@pawl/runner";
import type { Assignment } from "../protocol/call.ts";

const mostMegabytes = 32;
const cure = "Restore it, or take it out of `copy`. What is large is for `setup` to fetch.";

/** Reads the files of `copy`, which a worker cannot get from git. Links are treated as in a local run. */
export async function readCopies(
  git: Git,
  copies: Workspace["copy"],
): Promise<Assignment["copies"]> {
  const source = new CopySource(git, copies);
  const files: Assignment["copies"] = [];
  let bytesLeft = mostMegabytes * 2 ** 20;

  async function add(from: string, to: string): Promise<void> {
    for await (const item of source.items(from, to)) {
      if (item.kind === "link") files.push({ path: item.to, link: item.target });
      if (item.kind !== "file") continue;
      if ((bytesLeft -= item.size) < 0)
        throw new Error(`all of \`copy\` may be ${mostMegabytes} MB`);
      files.push({ path: item.to, mode: item.mode, base64: await readFile(item.from, "base64") });
    }
  }

  for (const { from, to } of copies)
    await add(from, to).catch((cause: Error) => {
      throw new PawlError(
        "environment",
        `The server cannot send ${from}: ${cause.message}.`,
        cure,
        { cause },
      );
    });
  return files;
}
