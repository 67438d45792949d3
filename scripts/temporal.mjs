// A real Temporal on loopback, for the live tests and the benchmarks.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { claimPort } from "./claim-port.mjs";
import { installTool } from "./programs.mjs";

const run = promisify(execFile);

export const installTemporal = () => installTool("temporal");

/** It keeps its port and its database from one start to the next. */
export async function createTemporal(folder) {
  const [program, port] = [await installTemporal(), await claimPort()];
  const address = `127.0.0.1:${port}`;
  const env = { HOME: folder, TEMPORAL_VERSION_CHECK_DISABLED: "1" };
  const cli = async (...args) =>
    (await run(program, [...args, "--address", address], { env })).stdout;
  let child;

  return {
    address,
    port,
    cli,
    async start({ database = "temporal.db", namespace = "default" } = {}) {
      const args = [
        "server",
        "start-dev",
        "--headless",
        "--ip",
        "127.0.0.1",
        "--port",
        String(port),
        "--db-filename",
        path.join(folder, database),
        "--namespace",
        namespace,
        "--dynamic-config-value",
        "frontend.enableServerVersionCheck=false",
      ];
      child = spawn(program, args, { env, stdio: ["ignore", "ignore", "pipe"] });
      let said = "";
      child.stderr.on("data", (text) => (said = (said + text).slice(-2000)));
      while (!(await cli("operator", "cluster", "health").catch(() => false))) {
        if (child.exitCode !== null) throw new Error(`Temporal did not start: ${said}`);
        await sleep(100);
      }
    },
    async kill() {
      if (child?.kill("SIGKILL")) await once(child, "exit");
    },
  };
}
