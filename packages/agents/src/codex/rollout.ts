import { constants } from "node:fs";
import { open, readdir } from "node:fs/promises";
import path from "node:path";
import type { Environment } from "@pawl/process";
import { inHome } from "../needs.ts";

const tailBytes = 1024 * 1024;
const lastRequest = /"last_token_usage":\{[^{}]*"total_tokens":(\d+)/g;

export function codexHome(env: Environment): string {
  return env.CODEX_HOME || inHome(env, ".codex");
}

/** Codex's events give only sums. The size of its last request is in its own record of the session. */
export async function measureContext(sessionId: string, env: Environment): Promise<number | null> {
  const folder = path.join(codexHome(env), "sessions");
  try {
    const names = await readdir(folder, { recursive: true });
    const name = names.find((each) => each.endsWith(`-${sessionId}.jsonl`));
    if (name === undefined) return null;
    const size = [...(await readTail(path.join(folder, name))).matchAll(lastRequest)].at(-1)?.[1];
    return size === undefined ? null : Number(size);
  } catch {
    return null;
  }
}

async function readTail(file: string): Promise<string> {
  // The agent could have put a pipe there.
  const handle = await open(file, constants.O_RDONLY | constants.O_NONBLOCK);
  try {
    const position = Math.max(0, (await handle.stat()).size - tailBytes);
    const { buffer, bytesRead } = await handle.read(Buffer.alloc(tailBytes), { position });
    return buffer.toString("utf8", 0, bytesRead);
  } finally {
    await handle.close();
  }
}
