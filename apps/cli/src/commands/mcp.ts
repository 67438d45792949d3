import manifest from "../../../../package.json" with { type: "json" };
import type { GlobalOptions } from "../context.ts";
import { listenForSignals } from "../signals.ts";

export async function mcp({ C: folder = "." }: GlobalOptions): Promise<void> {
  const { serveMcp } = await import("@pawl/mcp");
  const carrier = [process.execPath, ...process.argv.slice(1, 2), "mcp", "--carry"];
  serveMcp({ folder, version: manifest.version, carrier });
}

/** The process that `pawl mcp` starts for a run. */
export async function carry(): Promise<void> {
  const { carryRun } = await import("@pawl/mcp/carrier");
  const stop = listenForSignals(() => {});
  await carryRun(stop.signal).finally(stop.release);
}
