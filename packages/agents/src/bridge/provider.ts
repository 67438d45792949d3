import {
  unknownUsage,
  type Activity,
  type AgentEnding,
  type AgentTraits,
  type Usage,
} from "@pawl/engine/ports";
import type { Provider, StreamReader } from "../provider.ts";
import { bridgeFile } from "./file.ts";
import type { BridgeEvent, BridgeRequest } from "./protocol.ts";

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

/** Only the bridge writes to its stdout, so the events need no checking. */
class BridgeReader implements StreamReader {
  ending: AgentEnding | null = null;
  isBusy = false;
  message = "";
  usage: Usage = unknownUsage;

  read(line: unknown): Activity[] {
    const event = line as BridgeEvent | null;
    if (event?.type === "ending") this.ending = event.ending;
    if (event?.type === "busy") this.isBusy = event.isBusy;
    if (event?.type !== "activity") return [];

    const { activity } = event;
    if (activity.kind === "text") this.message = activity.text;
    if (activity.kind === "usage") this.usage = activity.usage;
    return [activity];
  }
}
