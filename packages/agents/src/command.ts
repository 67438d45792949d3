import { unknownUsage, type Agent, type AgentCall, type AgentResult } from "@pawl/engine/ports";
import { PawlError } from "@pawl/errors";
import { missingProgram, shell, supervise, type Environment } from "@pawl/process";
import { unfinishedEnding } from "./ending.ts";
import { messageTail, printable } from "./excerpt.ts";

/** Any shell command as an agent: the prompt is its stdin, and its stdout is the message. */
export function commandAgent(command: string): Agent {
  return {
    traits: {
      reports: "nothing",
      billingVariables: [],
      needs: () => ({ variables: [], domains: [], state: [] }),
    },
    assertInstalled: (env) => assertCommandExists(command, env),
    run: (call) => run(command, call),
  };
}

async function assertCommandExists(command: string, env: Environment): Promise<void> {
  const missing = await missingProgram(command, env);
  if (missing === null) return;
  throw new PawlError(
    "environment",
    `The agent command cannot start: ${missing}.`,
    "Install it, or correct --agent-command.",
  );
}

async function run(command: string, call: AgentCall): Promise<AgentResult> {
  const { secrets = [] } = call.supervision;
  const result = await supervise({
    command: shell(command),
    cwd: call.cwd,
    env: call.env,
    input: call.prompt,
    supervision: call.supervision,
    onLine(text) {
      if (text.trim() !== "") call.onActivity(printable({ kind: "text", text }, secrets));
    },
  });
  const isFinished = result.ending.kind === "exited" && result.ending.code === 0;
  return {
    ending: isFinished
      ? { kind: "finished" }
      : unfinishedEnding("The agent command", result, secrets),
    message: messageTail(result.stdoutTail, secrets),
    usage: unknownUsage,
  };
}
