import { lstat, mkdtemp, readFile, realpath, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import type { Environment, Supervision } from "@pawl/process";

const largestReport = 8 * 1024 * 1024;

export async function createScratch(
  env: Environment,
  files: Record<string, string>,
): Promise<string> {
  const folder = await mkdtemp(path.join(await realpath(env.TMPDIR || tmpdir()), "pawl-agent-"));
  try {
    for (const [name, text] of Object.entries(files)) {
      await writeFile(path.join(folder, name), text);
    }
  } catch (error) {
    await removeScratch(folder);
    throw error;
  }
  return folder;
}

/** A sandbox has a temporary folder of its own, and would hide this one. */
export function sharing(folder: string, supervision: Supervision): Supervision {
  const { sandbox } = supervision;
  if (sandbox === undefined) return supervision;
  return { ...supervision, sandbox: { ...sandbox, writable: [...sandbox.writable, folder] } };
}

/** Empty unless it is a plain file of a sane size: the agent could have put a pipe there. */
export async function readReport(folder: string, name: string): Promise<string> {
  const file = path.join(folder, name);
  try {
    const stats = await lstat(file);
    return stats.isFile() && stats.size <= largestReport ? await readFile(file, "utf8") : "";
  } catch {
    return "";
  }
}

/** A failure to remove the folder is ignored, since it must not cost the call its result. */
export async function removeScratch(folder: string): Promise<void> {
  await rm(folder, { recursive: true, force: true }).catch(() => {});
}
