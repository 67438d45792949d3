import { readFile } from "node:fs/promises";
import type { CommandCall, CommandFacts } from "@pawl/engine/ports";
import { cleanText, superviseFunction } from "@pawl/process";
import type { CustomRung } from "./custom.ts";
import { runaway } from "./runaway.ts";

const longestExcerpt = 4000;

/** Runs a function as a rung, and reports it like a command that exits with 0 or 1. */
export async function climb(
  name: string,
  rung: CustomRung,
  { cwd, env, supervision }: CommandCall,
): Promise<CommandFacts> {
  const list = env.PAWL_CHANGED === undefined ? "" : await readFile(env.PAWL_CHANGED, "utf8");
  let complaint = "";
  let hasAskedWhatChanged = false;
  const startedAt = performance.now();
  const outcome = await superviseFunction({ env, supervision }, async (context) => {
    try {
      const verdict = await rung({
        ...context,
        cwd,
        get changed() {
          hasAskedWhatChanged = true;
          return list.split("\n").filter(Boolean);
        },
      });
      if (verdict === false) throw new Error("It returned false.");
    } catch (error) {
      context.log((complaint = error instanceof Error ? error.message : String(error)));
      throw error;
    }
  });
  if (outcome.kind === "runaway") throw runaway(`rung ${name}`);
  return {
    ending:
      outcome.kind === "stopped"
        ? outcome.ending
        : { kind: "exited", code: outcome.kind === "threw" ? 1 : 0 },
    durationMs: Math.round(performance.now() - startedAt),
    excerpt: cleanText(complaint, supervision.secrets ?? []).slice(0, longestExcerpt),
    diagnostics: [],
    causes: [],
    // A rung that looked at the changed paths may pass for one change and fail for another with the
    // same files.
    isNarrowed: hasAskedWhatChanged,
    tests: null,
    rerun: null,
    missing: null,
    artifacts: [],
  };
}
