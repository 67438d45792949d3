import { text } from "node:stream/consumers";
import type { BridgeRequest } from "./protocol.ts";

export async function readRequest(): Promise<BridgeRequest> {
  const argument = JSON.parse(process.argv[2] ?? "") as Omit<BridgeRequest, "prompt">;
  return { ...argument, prompt: await text(process.stdin) };
}
