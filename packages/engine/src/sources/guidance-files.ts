import { open, readFile, stat } from "node:fs/promises";
import path from "node:path";
import { PawlError } from "@pawl/errors";
import { entriesAt, resolveCommit, type Git, type Repository } from "@pawl/git";
import { decodeText, isBinary } from "@pawl/process/text";
import { glob } from "tinyglobby";
import type { RunSettings } from "../ports/settings.ts";
import type { Inputs } from "../store/runs.ts";
import type { Guidance } from "../store/stored.ts";
import { orderFileOf } from "./attachments.ts";
import type { Bookkeeping } from "./bookkeeping.ts";
import type { PlanFiles } from "./load.ts";

export const usualGuidance = ["SPEC.md", "CLAUDE.md", "AGENTS.md", "specs"];
/** What other loops send with each prompt, by the folder that their plan is in. */
const layoutGuidance = new Map([
  [".agent", [".agent/PROMPT.md", ".agent/prd/SUMMARY.md"]],
  [".ralph", [".ralph/PROMPT.md", ".ralph/AGENT.md"]],
]);
/** Guidance is stored with the run and sent with every call. */
const mostBytes = 4 * 2 ** 20;
const steeringFile = ".agent/STEERING.md";

export interface GuidanceParts {
  repository: Repository;
  settings: Pick<RunSettings, "guidance">;
  bookkeeping: Bookkeeping;
}

/** From the user's checkout, so that uncommitted files count too. */
export async function readInputs(
  { repository, settings, bookkeeping }: GuidanceParts,
  planFile: string,
  { plan, attached }: PlanFiles,
): Promise<Inputs> {
  const { root } = repository;
  const patterns = [
    ...(layoutGuidance.get(path.dirname(planFile)) ?? []),
    ...(settings.guidance ?? usualGuidance),
  ];
  // A task's spec file is no guidance, since only that task is to see it.
  const specs = attached.specs.flatMap(({ file }) => file ?? []);
  const leaveOut = new Set([planFile, orderFileOf(planFile), ...bookkeeping.paths, ...specs]);
  return {
    plan,
    attached,
    guidance: await readGuidance(repository, patterns, leaveOut),
    steering: await readSteering(root),
  };
}

export async function readGuidance(
  { root, git }: Repository,
  patterns: readonly string[] = usualGuidance,
  leaveOut: ReadonlySet<string>,
): Promise<Guidance[]> {
  const names = new Set<string>();
  for (const pattern of patterns) {
    const found = await glob(pattern, { cwd: root, ignore: ["**/node_modules/**"] });
    for (const name of found.sort()) if (!leaveOut.has(name)) names.add(name);
  }

  const files: Guidance[] = [];
  // CLAUDE.md is often a link to AGENTS.md.
  const seen = new Set<string>();
  let left = mostBytes;
  let committed: Set<string> | undefined;
  for (const name of names) {
    const file = path.resolve(root, name);
    const size = await sizeOfText(file);
    if (size === 0) continue;
    if (size <= left) {
      const text = await textOf(file, name);
      if (text.trim() === "" || seen.has(text)) continue;
      seen.add(text);
      left -= size;
      files.push({ path: name, text });
      continue;
    }
    committed ??= new Set(await filesOfHead(git));
    if (!committed.has(path.relative(root, file))) {
      throw new PawlError(
        "usage",
        `With ${name}, the guidance is over 4 MB, which is too much to send with every prompt.`,
        "Commit that file, so that the agent finds it in its worktree, or leave it out of `guidance` in pawl.config.json.",
      );
    }
    files.push({ path: name, text: null });
  }
  return files;
}

/** The file through which users of other loops steer them. */
async function readSteering(root: string): Promise<string> {
  const file = path.join(root, steeringFile);
  const size = await sizeOfText(file);
  if (size <= mostBytes) return size === 0 ? "" : textOf(file, steeringFile);
  throw new PawlError(
    "usage",
    `${steeringFile} is over 4 MB, which is too much to send with every prompt.`,
    "Keep in it only what the agents are to do differently.",
  );
}

async function filesOfHead(git: Git): Promise<string[]> {
  const head = await resolveCommit(git, "HEAD");
  return head === null ? [] : [...(await entriesAt(git, head)).keys()];
}

/** It may be gone by now, since an editor saves by replacing. */
async function textOf(file: string, name: string): Promise<string> {
  const bytes = await readFile(file).catch(() => Buffer.alloc(0));
  return isBinary(bytes, name) ? "" : decodeText(bytes, name);
}

/** Zero for a file that is not there, or is a picture or the like. */
async function sizeOfText(file: string): Promise<number> {
  const stats = await stat(file).catch(() => null);
  const handle = stats?.isFile() ? await open(file).catch(() => null) : null;
  if (!stats || !handle) return 0;
  try {
    const { buffer, bytesRead } = await handle.read({ buffer: Buffer.alloc(8000) });
    return isBinary(buffer.subarray(0, bytesRead), file) ? 0 : stats.size;
  } finally {
    await handle.close();
  }
}
