import { fileURLToPath } from "node:url";
import type { AgentTraits } from "@pawl/engine";
import type { Provider } from "../provider.ts";
import type { Assignment } from "./protocol.ts";
import { BridgeReader } from "./reader.ts";

/** The bundle has the bridges beside it. For the sources, the tests build them into `dist`. */
const folder = new URL(import.meta.url.endsWith(".ts") ? "../../dist/" : "./", import.meta.url);

/**
 * A bridge is a program of Pawl's own that talks to an SDK, and prints events as agent programs do.
 * As a child process it is timed, logged, reaped and sandboxed like them, and the CLI never loads
 * its SDK.
 */
export function bridgeProvider(bridge: {
  name: "api" | "acp";
  title: string;
  traits: AgentTraits;
  droppedVariables: readonly string[];
}): Provider {
  const file = fileURLToPath(new URL(`${bridge.name}-bridge.mjs`, folder));
  return {
    ...bridge,
    program: process.execPath,
    installCommand: "npm run build",
    args({ model, args }, { readOnly = false, allowance }) {
      const argument: Omit<Assignment, "prompt"> = { model, args, readOnly, allowance };
      return [file, JSON.stringify(argument)];
    },
    input: (prompt) => prompt,
    newReader: () => new BridgeReader(),
  };
}
