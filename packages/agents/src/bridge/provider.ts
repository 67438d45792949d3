import type { AgentTraits } from "@pawl/engine";
import type { Provider } from "../provider.ts";
import { bridgeFile } from "./file.ts";
import type { BridgeRequest } from "./protocol.ts";
import { BridgeReader } from "./reader.ts";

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
  const file = bridgeFile(bridge.name);
  return {
    ...bridge,
    program: process.execPath,
    installCommand: "npm run build",
    args({ model, args }, { readOnly = false, allowance }) {
      const argument: Omit<BridgeRequest, "prompt"> = { model, args, readOnly, allowance };
      return [file, JSON.stringify(argument)];
    },
    newReader: () => new BridgeReader(),
  };
}
