import { spawn } from "node:child_process";
import { PassThrough, Readable, Writable } from "node:stream";
import { setTimeout } from "node:timers/promises";
import { ndJsonStream } from "@agentclientprotocol/sdk";
import { readAssignment } from "../bridge/assignment.ts";
import { Reporter } from "../bridge/reporter.ts";
import { runSession } from "./session.ts";

/** How long to read on after the agent has exited, if a child of its holds the pipe open. */
const drainMs = 1000;

const assignment = await readAssignment();
const reporter = new Reporter();
const [program = "", ...args] = assignment.args;

const agent = spawn(program, args, { stdio: ["pipe", "pipe", "inherit"] });
const exited = new Promise<number>((resolve) => {
  agent.once("error", ({ message }) => {
    reporter.end({ kind: "missing", reason: `${program} could not be started: ${message}` });
  });
  agent.once("exit", (code, signal) => {
    if (signal !== null) console.error(`${program} was ended by ${signal}`);
    resolve(code ?? 1);
  });
});
// An agent that has gone is noticed by its exit.
agent.stdin.on("error", () => {});
agent.stdout.on("data", () => reporter.alive());

const stream = ndJsonStream(
  Writable.toWeb(agent.stdin) as WritableStream<Uint8Array>,
  Readable.toWeb(agent.stdout.pipe(new PassThrough())) as ReadableStream<Uint8Array>,
);
const ending = await Promise.race([
  runSession(stream, assignment, reporter),
  exited.then(() => setTimeout(drainMs, null)),
]);

// Without an ending, the agent's status and its stderr are the explanation.
if (ending === null) reporter.exit(await exited);
else reporter.end(ending);
