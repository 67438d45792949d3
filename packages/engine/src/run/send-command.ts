import { setTimeout as sleep } from "node:timers/promises";
import { PawlError } from "@pawl/errors";
import type { Command } from "../machines/command.ts";
import { insertCommand, takeReply } from "../store/commands.ts";
import type { Persistence } from "../store/record.ts";
import { findRun } from "../store/runs.ts";
import { applyCommands } from "./apply-commands.ts";
import { withUnownedRun } from "./ending.ts";

/** The most characters of one hint, answer or steer. A prompt has no room for more. */
const textLimit = 4000;
/** An added task is also the body of its commit. */
const taskLimit = 20_000;
const patienceMs = 10_000;

/** Resolves once the command has taken effect: through the run's owner, or else right here. */
export async function sendCommand(
  persistence: Persistence,
  runId: string,
  command: Command,
): Promise<void> {
  const { store, clock } = persistence;
  assertUsableText(command);
  const id = insertCommand(store, runId, command);
  for (const deadline = clock() + patienceMs; clock() < deadline;) {
    withUnownedRun(persistence, runId, (record) => applyCommands(store, record));
    const reply = takeReply(store, id);
    if (reply?.refusal) throw new PawlError("usage", reply.refusal.message, reply.refusal.cure);
    if (reply) return;
    await sleep(25);
  }
  throw new PawlError(
    "environment",
    `Process ${findRun(store, runId)?.owner?.pid ?? ""} has run ${runId} but does not answer. It may be suspended, or pushing.`,
    "The command is stored, and is heard as soon as that process goes on. `pawl status` shows what came of it.",
  );
}

export function assertUsableText(command: Command): void {
  const { text, hint, why } = command as { text?: string; hint?: string; why?: string };
  const given = text ?? hint ?? why;
  if (given === undefined) return;
  const isTask = command.kind === "add" || command.kind === "revise";
  if (given.trim() === "") {
    const verb = command.kind === "retry-many" ? "retry" : command.kind;
    throw new PawlError(
      "usage",
      isTask ? "The task's text is empty." : `The text to ${verb} with is empty.`,
      isTask ? "Say what is to be done." : "Say what the agent should know.",
    );
  }
  const limit = isTask ? taskLimit : textLimit;
  if (given.length > limit) {
    throw new PawlError(
      "usage",
      `The text has ${given.length} characters, and a prompt has room for ${limit}.`,
      isTask
        ? "Commit its long material as a file, and name that in the text."
        : "Put the details in the task's description or in a guidance file.",
    );
  }
}
