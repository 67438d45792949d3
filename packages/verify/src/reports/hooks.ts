import { mkdir, mkdtemp, readdir, realpath, rm, rmdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import type { CommandCall } from "@pawl/engine/ports";
import type { Environment } from "@pawl/process";
import { readSmallFile, type Worktree } from "../command/worktree.ts";
import { locate, type LocatedReading } from "../diagnostics/locate.ts";
import type { Clean } from "../diagnostics/parser.ts";
import { anyTap } from "../diagnostics/tools/any-tap.ts";
import { mocha } from "../diagnostics/tools/mocha.ts";
import { nodeTest } from "../diagnostics/tools/node-test.ts";
import { MAX_REPORT_BYTES } from "./collect.ts";
import mochaHook from "./hooks/mocha.cjs?raw";
import nodeTestHook from "./hooks/node-test.cjs?raw";
import { readMochaReport } from "./mocha-report.ts";

/** A file that a test runner loads because a variable says so, however deep in a script it is called. */
interface Hook {
  file: string;
  source: string;
  variable: string;
  isWanted(scripts: string): boolean;
}

const HOOKS: Hook[] = [
  {
    file: "mocha.cjs",
    source: mochaHook,
    variable: "MOCHA_OPTIONS",
    isWanted: (scripts) => /(?:\b|_)mocha\b/.test(scripts),
  },
  {
    file: "node-test.cjs",
    source: nodeTestHook,
    variable: "NODE_OPTIONS",
    isWanted: (scripts) => /\b(?:node|tsx)\b.*\s--test(?![\w-])|["']node:test["']/.test(scripts),
  },
];

export interface PlantedHooks {
  /** It is new, so it holds no earlier run's report. */
  folder: string;
  variables: Environment;
}

/** Null if the scripts call no runner that has a hook, or the hooks cannot be written. */
export async function plantHooks(scripts: string, call: CommandCall): Promise<PlantedHooks | null> {
  // Node's permission model would refuse to read a hook.
  const isRestricted = /--(?:experimental-)?permission\b/.test(scripts);
  const wanted = HOOKS.filter((hook) => hook.isWanted(scripts));
  // The variables have no way to escape these that every runner understands.
  if (wanted.length === 0 || isRestricted || /["\\]/.test(call.artifacts)) return null;
  try {
    await mkdir(call.artifacts, { recursive: true });
    const folder = await realpath(await mkdtemp(join(call.artifacts, "hooks-")));
    for (const { file, source } of wanted) await writeFile(join(folder, file), source);
    const variables = wanted.map(({ file, variable }): [string, string] => [
      variable,
      `${call.env[variable] ?? ""} --require "${join(folder, file)}"`,
    ]);
    return { folder, variables: Object.fromEntries(variables) };
  } catch {
    return null;
  }
}

/** Puts what the hooks reported in place of what was read from the log, and removes their folder. */
export async function withHookReports(
  logged: LocatedReading[],
  { folder }: PlantedHooks,
  worktree: Worktree,
  clean: Clean,
): Promise<LocatedReading[]> {
  const reported: LocatedReading[] = [];
  const names = await readdir(folder).catch(() => []);
  for (const name of names.filter((one) => one.endsWith(".json"))) {
    try {
      const text = await readSmallFile(join(folder, name), MAX_REPORT_BYTES);
      const { cwd, ...reading } = readMochaReport(text ?? "", clean);
      const origin = { key: name, folder: cwd, packageName: null };
      reported.push(await locate({ ...reading, tool: mocha, origin }, worktree));
    } catch {
      // The log stands in for a report that is broken.
    }
  }
  // No secret is masked in the reports.
  await rm(folder, { recursive: true, force: true }).catch(() => {});
  await rmdir(dirname(folder)).catch(() => {});
  if (reported.length === 0) return logged;
  // With its TAP reporter, Mocha's log is taken for another tool's.
  const hasOwnLog = logged.some(({ tool }) => tool === mocha);
  const isTap = ({ tool, tests }: LocatedReading): boolean =>
    tool === anyTap || (tool === nodeTest && reported.some((one) => one.tests === tests));
  const isTwin = (reading: LocatedReading): boolean =>
    reading.tool === mocha || (!hasOwnLog && isTap(reading));
  return [...logged.filter((reading) => !isTwin(reading)), ...reported];
}
