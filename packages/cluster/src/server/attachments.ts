import { lstat, readFile } from "node:fs/promises";
import path from "node:path";
import type { Workspace } from "@pawl/engine/ports";
import { PawlError } from "@pawl/errors";
import type { Git } from "@pawl/git";
import { CopySource } from "@pawl/runner";
import { glob } from "tinyglobby";
import type { Assignment, Call } from "../protocol/call.ts";

const mostArtifactBytes = 32 * 2 ** 20;

const mostCopyMegabytes = 32;
const cure = "Restore it, or take it out of `copy`. What is large is for `setup` to fetch.";

/** Reads the files of `copy`, which a worker cannot get from git. Links are treated as in a local run. */
export async function readCopies(
  git: Git,
  copies: Workspace["copy"],
): Promise<Assignment["copies"]> {
  const source = new CopySource(git, copies);
  const files: Assignment["copies"] = [];
  let bytesLeft = mostCopyMegabytes * 2 ** 20;

  async function add(from: string, to: string): Promise<void> {
    for await (const item of source.items(from, to)) {
      if (item.kind === "link") files.push({ path: item.to, link: item.target });
      if (item.kind !== "file") continue;
      if ((bytesLeft -= item.size) < 0)
        throw new Error(`all of \`copy\` may be ${mostCopyMegabytes} MB`);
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

/** Reads the screenshots and traces of earlier attempts that the notes in a prompt point to. */
export async function readArtifacts(
  { kind, request }: Call,
  attemptFolder: string,
): Promise<Assignment["evidence"]> {
  const folder = path.dirname(attemptFolder);
  const files: Assignment["evidence"]["files"] = [];
  if (kind === "check") return { folder, files };
  const told = [request.prompt, ...(request.promptFiles ?? []).map(({ text }) => text)].join("\n");
  if (!told.includes(folder)) return { folder, files };

  let bytesLeft = mostArtifactBytes;
  // A prompt is not trusted, so it can only select among the task's own artifacts.
  const artifacts = await glob("*/[0-9]*-*/**", { cwd: folder, followSymbolicLinks: false });
  for (const name of artifacts) {
    const file = path.join(folder, name);
    const stats = told.includes(file) ? await lstat(file) : null;
    if (!stats?.isFile() || stats.size > bytesLeft) continue;
    bytesLeft -= stats.size;
    files.push({ path: name, mode: 0o644, base64: await readFile(file, "base64") });
  }
  return { folder, files };
}
