import { randomBytes } from "node:crypto";
import { mkdir } from "node:fs/promises";
import { resolve } from "node:path";
import type { CommandCall } from "@pawl/engine/ports";
import { shellQuote, type Environment } from "@pawl/process";
import { plainCall } from "../command/tool-call.ts";
import type { Worktree } from "../command/worktree.ts";
import { REPORTERS, type Reporter } from "./reporters.ts";

/** A command with its tool's reporter switched on. */
export interface ReportRequest {
  reporter: Reporter;
  command: string;
  env: Environment;
  file: string;
}

/** `bun test` is Bun's own runner, not the script. */
const RUNS_SCRIPT =
  /^(?:(npm)(?: run| (?=test$))|pnpm(?: run)?|yarn(?: run)?|bun run) ?([\w:.-]+)$/;

/** Null unless the command, or the package script that it runs, is one plain call of a test runner. */
export async function requestReport(
  command: string,
  call: CommandCall,
  worktree: Worktree,
): Promise<ReportRequest | null> {
  const { text, separator } = calledText(command.trim(), worktree);
  const reporter = REPORTERS.find(({ tool, clash }) =>
    plainCall(tool.name, text)?.args.every(
      (arg) => arg !== "--" && !clash.test(arg.replace(/['"]/g, "")),
    ),
  );
  if (reporter === undefined || (await isConfiguredOtherwise(reporter, worktree))) return null;
  try {
    if (reporter.read !== undefined) await mkdir(call.artifacts, { recursive: true });
  } catch {
    return null;
  }
  // A name of its own, so that no earlier run's report can be taken for this one's.
  const file = resolve(call.artifacts, `report-${randomBytes(6).toString("hex")}`);
  return {
    reporter,
    command: [command.trim(), ...separator, ...reporter.args(file).map(shellQuote)].join(" "),
    env: reporter.variable === undefined ? call.env : { ...call.env, [reporter.variable]: file },
    file,
  };
}

function calledText(
  command: string,
  { rootPackage }: Worktree,
): { text: string; separator: string[] } {
  const [, npm, name = ""] = RUNS_SCRIPT.exec(command) ?? [];
  const script = rootPackage?.scripts.get(name);
  if (script === undefined) return { text: command, separator: [] };
  // A hook is a second command, which may run tests of its own.
  const hasHook = ["pre", "post"].some((when) => rootPackage?.scripts.has(when + name));
  return { text: hasHook ? "" : script, separator: npm === undefined ? [] : ["--"] };
}

async function isConfiguredOtherwise({ config }: Reporter, worktree: Worktree): Promise<boolean> {
  if (config === undefined) return false;
  const files = (await worktree.list(".")).filter((name) => config.file.test(name));
  const texts = await Promise.all(files.map((file) => worktree.read(file)));
  return texts.some((text) => config.clash.test(text ?? ""));
}
