import { lstat, readFile } from "node:fs/promises";
import path from "node:path";
import { glob } from "tinyglobby";
import type { Assignment, Call } from "../protocol/call.ts";

const mostBytes = 32 * 2 ** 20;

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

  let bytesLeft = mostBytes;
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
