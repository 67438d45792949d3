import { open } from "node:fs/promises";
import path from "node:path";
import { glob } from "tinyglobby";
import { fitGuidance, guidanceBudget, type Guidance } from "../prompt/guidance.ts";

const usualGuidance = ["SPEC.md", "CLAUDE.md", "AGENTS.md", "specs"];
const mostFiles = 40;

/** From the user's checkout, so that uncommitted files count too. */
export async function readGuidance(
  root: string,
  patterns: readonly string[] = usualGuidance,
  leaveOut: readonly string[],
): Promise<Guidance[]> {
  const names = new Set<string>();
  for (const pattern of patterns) {
    const found = await glob(pattern, { cwd: root, ignore: ["**/node_modules/**"] });
    for (const name of found.sort()) if (!leaveOut.includes(name)) names.add(name);
  }

  const files: Guidance[] = [];
  for (const name of [...names].slice(0, mostFiles)) {
    const text = await readStart(path.resolve(root, name)).catch(() => "");
    // CLAUDE.md is often a link to AGENTS.md.
    const usable =
      text.trim() !== "" && !text.includes("\0") && !files.some((file) => file.text === text);
    if (usable) files.push({ path: name, text });
  }
  return fitGuidance(files);
}

async function readStart(file: string): Promise<string> {
  const handle = await open(file);
  try {
    const { buffer, bytesRead } = await handle.read({ buffer: Buffer.alloc(guidanceBudget * 4) });
    return buffer.toString("utf8", 0, bytesRead);
  } finally {
    await handle.close();
  }
}

/** The file through which users of other loops steer them. */
export function readSteering(root: string): Promise<string> {
  return readStart(path.join(root, ".agent", "STEERING.md")).catch(() => "");
}
