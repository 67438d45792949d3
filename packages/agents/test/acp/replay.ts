import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { shellQuote } from "@pawl/process";
import { scratchFolder } from "../harness.ts";

const replay = fileURLToPath(new URL("../fixtures/acp/replay.mjs", import.meta.url));

/** A program of this name that says these lines. It notes what it is told in the file `heard`. */
export function replayingAgent(name: string, lines: unknown[], afterwards?: "hang" | "crash") {
  const folder = scratchFolder();
  const script = `#!/bin/sh\nexec ${shellQuote(process.execPath)} ${shellQuote(replay)}\n`;
  writeFileSync(`${folder}/${name}`, script, { mode: 0o755 });
  writeFileSync(`${folder}/script`, JSON.stringify({ lines, afterwards }));
  return { args: [`${folder}/${name}`], env: { SCRIPT: `${folder}/script` } };
}

export const result = (value: object) => ({ jsonrpc: "2.0", result: value });
export const failure = (code: number, data?: object) => ({
  jsonrpc: "2.0",
  error: { code, message: "It went wrong", data },
});
export const update = (sessionUpdate: string, rest: object) => ({
  jsonrpc: "2.0",
  method: "session/update",
  params: { sessionId: "s", update: { sessionUpdate, ...rest } },
});
export const chunk = (text: string, kind = "agent_message_chunk") =>
  update(kind, { content: { type: "text", text } });
