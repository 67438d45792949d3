// A program of its own. Each sandbox has its own network, so the server and the browser share one.
import { readFile, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { newMarker } from "@pawl/process";
import type { SmokeRequest } from "./sandboxed.ts";
import { smoke } from "./smoke.ts";

const { command, factsFile, secrets, timeoutMs, ...call } = (await json(
  process.stdin,
)) as SmokeRequest;
const logFile = join(tmpdir(), "smoke.log");
const { signal } = new AbortController();
const facts = await smoke(command, {
  ...call,
  cwd: process.cwd(),
  env: process.env,
  supervision: { marker: newMarker(), logFile, signal, secrets, timeoutMs },
});
await writeFile(factsFile, JSON.stringify(facts));
process.stdout.write(await readFile(logFile));
