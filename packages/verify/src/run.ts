import type { CommandCall, CommandFacts } from "@pawl/engine";
import { maskSecrets, plainText, shell, supervise } from "@pawl/process";
import { narrowsItself, stopsWhenRed } from "./command/narrowing.ts";
import { programsOf, scriptsOf } from "./command/scripts.ts";
import { openWorktree } from "./command/worktree.ts";
import { keepArtifacts } from "./diagnostics/artifacts.ts";
import { OutputReader } from "./diagnostics/diagnostics.ts";
import { locate } from "./diagnostics/locate.ts";
import { LastComplaint, missingBrowser } from "./diagnostics/missing.ts";
import { blamed, diagnosticsOf } from "./diagnostics/rank.ts";
import { rerunOf } from "./diagnostics/rerun.ts";
import { addCounts } from "./diagnostics/test-count.ts";
import { describe } from "./excerpt/describe.ts";
import { Excerpt } from "./excerpt/excerpt.ts";

const MAX_LINE = 2000;

export async function run(command: string, call: CommandCall): Promise<CommandFacts> {
  const { cwd, env, supervision } = call;
  const secrets = supervision.secrets ?? [];
  const worktree = await openWorktree(cwd);
  const scripts = await scriptsOf(command, worktree);
  const isNarrowed = narrowsItself(scripts, await programsOf(scripts, worktree));
  const output = new OutputReader(scripts.map(({ text }) => text).join("\n"));
  const tellingLines = new Excerpt();
  const complaint = new LastComplaint();

  const since = Date.now();
  const { ending, durationMs } = await supervise({
    command: shell(command),
    cwd,
    env,
    supervision,
    onLine(raw, stream) {
      const line = readable(raw, secrets);
      output.add(line, stream);
      tellingLines.add(worktree.shorten(line), stream);
      if (stream === "stderr") complaint.add(line);
    },
  });
  if (ending.kind === "not-started") tellingLines.add(readable(ending.reason, secrets), "stderr");

  const readings = await Promise.all(output.finish().map((one) => locate(one, worktree)));
  const code = ending.kind === "exited" ? ending.code : null;
  const isWhole = code === 0 || (code !== null && !stopsWhenRed(scripts));
  const count = readings.map(({ tests }) => tests).reduce(addCounts, undefined);
  const facts = {
    ending,
    durationMs,
    tests: isWhole && !isNarrowed && !output.isIncomplete ? (count ?? null) : null,
    artifacts: await keepArtifacts(readings, { cwd, destination: call.artifacts, since }),
  };
  if (code === 0) return { ...facts, excerpt: "", diagnostics: [], rerun: null, missing: null };

  const culprits = blamed(readings, scripts);
  const causes = diagnosticsOf(culprits);
  const lacksProgram = code === 127 && causes.length === 0;
  return {
    ...facts,
    excerpt: causes.length > 0 ? describe(causes) : tellingLines.finish(),
    diagnostics: diagnosticsOf(readings),
    rerun: rerunOf(culprits, scripts),
    missing: lacksProgram ? await complaint.missingProgram(env) : missingBrowser(causes),
  };
}

/** Colours can split a secret and a cut can halve one, so it is masked between the two. */
function readable(raw: string, secrets: readonly string[]): string {
  const text = plainText(lastRedraw(maskSecrets(raw, secrets)));
  return maskSecrets(text, secrets).slice(0, MAX_LINE).trimEnd();
}

/** What a terminal would be left showing of a line that a progress bar drew many times. */
function lastRedraw(line: string): string {
  const text = line.trimEnd();
  return text.slice(text.lastIndexOf("\r") + 1);
}
