import { PassThrough, Readable, Writable } from "node:stream";
import { setTimeout } from "node:timers/promises";
import { ndJsonStream } from "@agentclientprotocol/sdk";
import { execa } from "execa";
import { readRequest } from "../bridge/protocol.ts";
import { Reporter } from "../bridge/reporter.ts";
import { runSession } from "./session.ts";

/** How long to keep reading after the agent has exited, in case one of its children holds the pipe open. */
const drainMs = 1000;

const request = await readRequest();
const reporter = new Reporter();
const [program = "", ...args] = request.args;

// The supervisor ends the agent with the bridge, and its output is only streamed.
const agent = execa(program, args, {
  stderr: "inherit",
  buffer: false,
  cleanup: false,
  reject: false,
});
const exited = new Promise<number>((resolve) => {
  agent.once("error", ({ message }) => {
    reporter.end({ kind: "missing", reason: `${program} could not be started: ${message}` });
  });
  agent.once("exit", (code, signal) => {
    if (signal !== null) console.error(`${program} was ended by ${signal}`);
    resolve(code ?? 1);
  });
});

agent.stdout.on("data", () => reporter.alive());

const stream = ndJsonStream(
  Writable.toWeb(agent.stdin) as WritableStream<Uint8Array>,
  Readable.toWeb(agent.stdout.pipe(new PassThrough())) as ReadableStream<Uint8Array>,
);
const ending = await Promise.race([
  runSession(stream, request, reporter),
  exited.then(() => setTimeout(drainMs, null)),
]);

// Without an ending, the agent's status and its stderr are the explanation.
if (ending === null) reporter.exit(await exited);
else reporter.end(ending);
