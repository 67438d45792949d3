import { realpathSync, statSync } from "node:fs";
import { rm } from "node:fs/promises";
import path from "node:path";
import { matcherOf, type LiveProgress } from "@pawl/engine";
import { PawlError } from "@pawl/errors";
import { newMarker, supervise, type ProcessEnding } from "@pawl/process";
import { MAX_DIAGNOSTICS } from "@pawl/verify";
import type { Parts } from "../parts.ts";
import { verify, type VerifiedRung } from "../verify.ts";
import type { Item, Warn } from "./item.ts";

export type ItemSource =
  | { kind: "glob"; globs: string[] }
  | { kind: "lines"; command: string }
  | { kind: "failures" };

export interface ItemRequest {
  cwd: string;
  source: ItemSource;
  signal?: AbortSignal;
  onProgress?: (progress: LiveProgress) => void;
}

export interface Checkout {
  root: string;
  tracked: ReadonlySet<string>;
  warn: Warn;
}

export async function findItems(
  parts: Parts,
  { source, cwd, signal, onProgress }: ItemRequest,
  checkout: Checkout,
): Promise<Item[]> {
  const here = realpathSync(cwd);
  switch (source.kind) {
    case "glob":
      return matchingFiles(source.globs, here, checkout);
    case "lines": {
      const lines = await linesOf(parts, source.command, here, signal);
      const items = lines.map((line) => itemOf(line, here, checkout));
      return [...new Map(items.map((item) => [item.name, item])).values()];
    }
    case "failures": {
      const { rungs } = await verify(parts, { cwd, signal, everyRung: true }, onProgress);
      return signal?.aborted ? [] : failingFiles(rungs, checkout.tracked, checkout.warn);
    }
  }
}

export function noItems(source: ItemSource, warnings: readonly string[]): PawlError {
  switch (source.kind) {
    case "glob":
      return new PawlError(
        "usage",
        `No tracked file matches ${source.globs.join(" ")}.`,
        "A glob counts from the current folder, and only ** crosses folders, as in 'src/**/*.js'.",
      );
    case "lines":
      return new PawlError(
        "usage",
        `\`${source.command}\` printed no item.`,
        "Have it print one item a line on stdout.",
      );
    case "failures":
      return new PawlError(
        "usage",
        `The ladder ${warnings.length === 0 ? "is green" : "blames no tracked file"}, so there is nothing to plan.`,
        [...warnings, "`pawl verify` shows what the ladder says."].join(" "),
      );
  }
}

function matchingFiles(globs: string[], here: string, { root, tracked }: Checkout): Item[] {
  const folder = path.relative(root, here).replaceAll(/[\\*?[\]{}()!+@|]/g, "\\$&");
  const fromRoot = (glob: string): string => {
    if (glob.startsWith("!")) return `!${fromRoot(glob.slice(1))}`;
    const joined = path.isAbsolute(glob) ? path.relative(root, glob) : path.join(folder, glob);
    return /^\.?\/?$/.test(joined) ? "**" : joined;
  };
  const matches = matcherOf(globs.filter((glob) => glob !== "").map(fromRoot));
  return [...tracked].filter(matches).map((name) => ({ name, isFile: true }));
}

async function linesOf(
  { home, env }: Parts,
  command: string,
  cwd: string,
  signal = new AbortController().signal,
): Promise<string[]> {
  const lines: string[] = [];
  const logFile = path.join(home.dir, `each-line-${process.pid}.log`);
  const { ending, stderrTail } = await supervise({
    command: ["sh", "-c", command],
    cwd,
    env,
    supervision: { marker: newMarker(), logFile, signal },
    onLine(line, stream) {
      // Also at NUL, which is how `git ls-files -z` and `find -print0` spare odd names.
      if (stream === "stdout") lines.push(...line.replace(/\r$/, "").split("\0"));
    },
  }).finally(() => rm(logFile, { force: true }));
  if (signal.aborted) return [];
  if (ending.kind !== "exited" || ending.code !== 0) {
    throw new PawlError(
      "usage",
      `\`${command}\` ${howItEnded(ending)}, so nothing was written.\n${stderrTail.slice(-2000)}`.trim(),
      "Mend the command. If that ending is normal for it, add `|| true`.",
    );
  }
  return lines.filter((line) => line.trim() !== "");
}

function howItEnded(ending: ProcessEnding): string {
  if (ending.kind === "exited") return `exited with ${ending.code}`;
  return ending.kind === "signalled" ? `was ended by ${ending.signal}` : "did not finish";
}

function itemOf(line: string, here: string, { root, tracked }: Checkout): Item {
  const file = [line, line.trim()]
    .map((text) => path.relative(root, path.resolve(here, text)))
    .find((name) => tracked.has(name) || (!name.startsWith("../") && isFile(root, name)));
  return file === undefined ? { name: line.trim(), isFile: false } : { name: file, isFile: true };
}

function isFile(root: string, name: string): boolean {
  try {
    return statSync(path.join(root, name)).isFile();
  } catch {
    // A line may be no possible path at all, such as one that is too long.
    return false;
  }
}

/** The tracked files that red rungs blame, each with what is said about it. */
function failingFiles(
  rungs: readonly Pick<VerifiedRung, "name" | "passed" | "missing" | "diagnostics">[],
  tracked: ReadonlySet<string>,
  warn: Warn,
): Item[] {
  const byFile = new Map<string, string[]>();
  for (const { name, missing, diagnostics } of rungs.filter(({ passed }) => !passed)) {
    if (missing !== null) {
      throw new PawlError(
        "environment",
        `The rung ${name} cannot run: ${missing} is missing.`,
        "Install the project's tools in this checkout, and plan again.",
      );
    }
    let strays = 0;
    for (const { file, line, rule, message } of diagnostics) {
      if (file === null || !tracked.has(file)) {
        strays++;
        continue;
      }
      const place = line === null ? file : `${file}:${line}`;
      const said = [rule, message.split("\n", 1)[0]?.slice(0, 200)].filter(Boolean).join(": ");
      byFile.set(file, byFile.get(file) ?? []);
      byFile.get(file)?.push(`${place} (${name}) ${said}`);
    }
    if (diagnostics.length === 0) warn(`The rung ${name} is red, but its output names no file.`);
    if (strays > 0) warn(`Failures of ${name} that are in no tracked file get no task: ${strays}.`);
    if (diagnostics.length >= MAX_DIAGNOSTICS) {
      warn(
        `Only ${MAX_DIAGNOSTICS} failures of ${name} were read. Plan again once they are fixed.`,
      );
    }
  }
  return [...byFile.keys()]
    .sort()
    .map((name) => ({ name, isFile: true, failures: byFile.get(name) }));
}
