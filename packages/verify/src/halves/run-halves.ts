import { delimiter, join, resolve } from "node:path";
import type { CommandCall, CommandFacts } from "@pawl/engine/ports";
import type { Environment } from "@pawl/process";
import { openWorktree } from "../command/worktree.ts";
import { MAX_DIAGNOSTICS } from "../diagnostics/parser.ts";
import { run } from "../run.ts";
import { halvesOf, type Half } from "./halves.ts";

/**
 * Runs a command as it is written, which alone can make it green. If it is red, each half of an
 * `a && b` then runs by itself, so that the failures of `a` do not hide those of `b`.
 */
export async function runWithHalves(command: string, call: CommandCall): Promise<CommandFacts> {
  const whole = await run(command, call);
  const { ending, missing, parts: own } = whole;
  if (own === undefined || ending.kind !== "exited" || missing !== null) return whole;
  const halves = await halvesOf(command, await openWorktree(call.cwd));
  if (halves.length < 2) return whole;

  const ran: CommandFacts[] = [];
  for (const [n, half] of halves.entries()) {
    if (call.supervision.signal.aborted) return whole;
    const logFile = call.supervision.logFile.replace(/(?:\.log)?$/, `-part-${n + 1}.log`);
    const env = { ...call.env, ...scriptVariables(half, call) };
    ran.push(
      await run(half.command, { ...call, env, supervision: { ...call.supervision, logFile } }),
    );
  }
  // The halves do not account for the failure.
  if (ran.every(({ parts }) => parts === undefined)) return whole;

  const causes = ran.flatMap((facts) => facts.causes);
  const counts = ran.flatMap(({ tests }) => tests ?? []);
  return {
    ...whole,
    durationMs: ran.reduce((sum, { durationMs }) => sum + durationMs, whole.durationMs),
    causes: causes.length < MAX_DIAGNOSTICS ? causes : [],
    tests: counts.length === 0 || whole.isNarrowed ? null : counts.reduce((a, b) => a + b),
    parts: ran.flatMap(
      ({ parts }, n) => parts ?? [{ command: halves[n]?.command ?? "", red: null }],
    ),
  };
}

/** What a package manager would have given the script. */
function scriptVariables({ script }: Half, { cwd, env }: CommandCall): Environment {
  if (script === undefined) return {};
  const levels = script.of.folder.split("/");
  const folders = [
    ...levels.map((_, n) => resolve(cwd, ...levels.slice(0, levels.length - n))),
    cwd,
  ];
  const programs = [...new Set(folders)].map((folder) => join(folder, "node_modules/.bin"));
  return {
    PATH: [...programs, env.PATH].filter(Boolean).join(delimiter),
    INIT_CWD: resolve(cwd, script.of.folder),
    npm_lifecycle_event: script.name,
    npm_package_name: script.of.name,
    npm_package_json: resolve(cwd, script.of.folder, "package.json"),
  };
}
