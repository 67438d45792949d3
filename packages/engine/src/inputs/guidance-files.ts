import { open } from "node:fs/promises";
import path from "node:path";
import { decodeText } from "@pawl/plan";
import { glob } from "tinyglobby";
import { fitGuidance, guidanceBudget, type Guidance } from "../prompt/guidance.ts";
import type { RunBasis } from "../run/active-run.ts";
import type { Inputs } from "../store/runs.ts";
import { orderFileOf } from "./attachments.ts";
import type { PlanFiles } from "./plan-file.ts";

export const usualGuidance = ["SPEC.md", "CLAUDE.md", "AGENTS.md", "specs"];
/** What other loops send with each prompt, by the folder that their plan is in. */
const layoutGuidance = new Map([
  [".agent", [".agent/PROMPT.md", ".agent/prd/SUMMARY.md"]],
  [".ralph", [".ralph/PROMPT.md", ".ralph/AGENT.md"]],
]);
const mostFiles = 40;

/** From the user's checkout, so that uncommitted files count too. */
export async function readInputs(
  { repository, settings, bookkeeping }: Pick<RunBasis, "repository" | "settings" | "bookkeeping">,
  planFile: string,
  { plan, attached }: PlanFiles,
): Promise<Inputs> {
  const { root } = repository;
  const patterns = [
    ...(layoutGuidance.get(path.dirname(planFile)) ?? []),
    ...(settings.guidance ?? usualGuidance),
  ];
  // A task's spec is for that task alone.
  const specs = attached.specs.flatMap(({ file }) => file ?? []);
  const leaveOut = new Set([planFile, orderFileOf(planFile), ...bookkeeping.paths, ...specs]);
  return {
    plan,
    attached,
    guidance: await readGuidance(root, patterns, leaveOut),
    // The file through which users of other loops steer them.
    steering: await readStart(path.join(root, ".agent", "STEERING.md")).catch(() => ""),
  };
}

export async function readGuidance(
  root: string,
  patterns: readonly string[] = usualGuidance,
  leaveOut: ReadonlySet<string>,
): Promise<Guidance[]> {
  const names = new Set<string>();
  for (const pattern of patterns) {
    const found = await glob(pattern, { cwd: root, ignore: ["**/node_modules/**"] });
    for (const name of found.sort()) if (!leaveOut.has(name)) names.add(name);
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
    return decodeText(buffer.subarray(0, bytesRead));
  } finally {
    await handle.close();
  }
}
