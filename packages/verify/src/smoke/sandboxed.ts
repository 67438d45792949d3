import { realpath, rm } from "node:fs/promises";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import type { CommandCall, CommandFacts } from "@pawl/engine/ports";
import { cleanText, supervise } from "@pawl/process";
import { readSmallFile } from "../command/worktree.ts";

/** `inside.ts`, as it is built. */
const INSIDE = fileURLToPath(new URL("smoke-inside.mjs", import.meta.url));
/** Extra time, so that the timeout inside the sandbox comes first and can explain itself. */
const SPARE_MS = 30_000;
const MAX_FACTS_BYTES = 1024 * 1024;

export interface SmokeRequest extends Pick<CommandCall, "artifacts" | "smoke"> {
  command: string;
  factsFile: string;
  secrets: string[];
  timeoutMs?: number;
}

/** Runs a whole smoke rung, server and browser, in one sandbox. */
export async function sandboxedSmoke(command: string, call: CommandCall): Promise<CommandFacts> {
  const { artifacts, smoke, cwd, env, supervision } = call;
  const { secrets = [], timeoutMs } = supervision;
  const factsFile = join(artifacts, "facts.json");
  // Only secrets that are already in its environment are passed in. The sandbox must withhold the rest.
  const known = secrets.filter((secret) => Object.values(env).some((v) => v?.includes(secret)));
  const request: SmokeRequest = { command, artifacts, smoke, factsFile, secrets: known, timeoutMs };
  const { ending, durationMs, stderrTail } = await supervise({
    command: [process.execPath, INSIDE],
    cwd,
    env,
    input: JSON.stringify(request),
    supervision: { ...supervision, timeoutMs: timeoutMs && timeoutMs + SPARE_MS },
  });
  const clean = (text: string): string => cleanText(text, secrets);
  const hasFinished = ending.kind === "exited" && ending.code === 0;
  const facts = await takeFacts(factsFile, clean);
  if (hasFinished && facts !== null)
    return { ...facts, durationMs, artifacts: await onlyIn(artifacts, facts.artifacts) };
  return {
    ending: hasFinished ? { kind: "exited", code: 1 } : ending,
    durationMs,
    excerpt: clean(stderrTail).slice(-1000),
    diagnostics: [],
    causes: [],
    isNarrowed: false,
    tests: null,
    rerun: null,
    missing: null,
    artifacts: [],
  };
}

async function takeFacts(
  file: string,
  clean: (text: string) => string,
): Promise<CommandFacts | null> {
  try {
    const text = await readSmallFile(file, MAX_FACTS_BYTES);
    await rm(file, { force: true });
    return JSON.parse(text ?? "null", (key, value: unknown) =>
      typeof value === "string" && ["excerpt", "message", "rule"].includes(key)
        ? clean(value)
        : value,
    ) as CommandFacts | null;
  } catch {
    return null;
  }
}

/** The server could write to that folder too, and a link there may lead anywhere. */
async function onlyIn(folder: string, files: string[]): Promise<string[]> {
  const real = await Promise.all(files.map((file) => realpath(file).catch(() => "")));
  return real.filter((file) => dirname(file) === folder);
}
