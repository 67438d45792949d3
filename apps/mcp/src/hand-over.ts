import { spawn } from "node:child_process";
import { closeSync, openSync } from "node:fs";
import path from "node:path";
import type { Duplex } from "node:stream";
import { text } from "node:stream/consumers";
import { PawlError } from "@pawl/host";
import type { Order, Taken } from "@pawl/host/delegated";
import type { Job, Reply } from "./carrier.ts";
import type { Call } from "./toolbox.ts";

/** Has a process of its own take the order, and throws what that start would. */
export async function handOver(order: Order, { project, carrier, env }: Call): Promise<Taken> {
  const logFile = path.join(project.host.home, "mcp.log");
  const log = openSync(logFile, "a", 0o600);
  // The shell ends at once. That leaves the carrier in a new session and with no parent here, so
  // a client that kills this server's group or its tree does not reach it.
  const shell = spawn("/bin/sh", ["-c", '"$@" &', "sh", ...carrier], {
    cwd: project.root,
    env,
    detached: true,
    stdio: ["ignore", "ignore", log, "pipe"],
  });
  closeSync(log);
  const channel = shell.stdio[3] as Duplex;
  shell.on("error", (error) => channel.destroy(error));
  channel.end(JSON.stringify({ cwd: project.root, order } satisfies Job));
  const said = await text(channel).catch(() => "");
  if (said === "")
    throw new PawlError(
      "environment",
      "The process that was to carry out the run ended before it answered.",
      `${logFile} may say why. The same call is safe to make again.`,
    );
  const reply = JSON.parse(said) as Reply;
  if ("taken" in reply) return reply.taken;
  throw new PawlError("usage", reply.problem.message, reply.problem.cure);
}
