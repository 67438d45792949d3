// Starts and stops the server of the tree that is graded.
import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import path from "node:path";
import { setTimeout as delay } from "node:timers/promises";

const START_MS = 20_000;
const folder = mkdtempSync(path.join(tmpdir(), "tracker-"));

export const port = Number(process.env.PORT);
export const secret = randomUUID();
export const dataFile = path.join(folder, "data");

let child;
let started;

/** Starts a server again after a crash, so that one fault costs one check, unless it never came up. */
export async function ensureServer() {
  started = started?.then(() => (isAlive() ? undefined : start())) ?? start();
  await started;
}

export async function killServer() {
  if (!isAlive()) return;
  child.ref();
  child.kill("SIGKILL");
  await once(child, "exit");
}

async function start() {
  if (await isListening()) throw new Error(`Port ${port} is taken.`);
  const env = { PATH: process.env.PATH, PORT: port, JWT_SECRET: secret, DATA_FILE: dataFile };
  child = spawn(process.execPath, ["server.mjs"], { env, stdio: "ignore" });
  child.unref();
  const deadline = Date.now() + START_MS;
  // The requirements ask for no sign of being ready but the open port.
  while (!(await isListening())) {
    if (!isAlive()) throw new Error("server.mjs ended before it listened.");
    if (Date.now() > deadline) throw new Error("server.mjs did not listen in time.");
    await delay(25);
  }
}

const isAlive = () => child.exitCode === null && child.signalCode === null;

async function isListening() {
  const socket = connect(port, "127.0.0.1");
  try {
    await once(socket, "connect");
    return true;
  } catch {
    return false;
  } finally {
    socket.destroy();
  }
}

process.on("exit", () => {
  child?.kill("SIGKILL");
  rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
});
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(1));
