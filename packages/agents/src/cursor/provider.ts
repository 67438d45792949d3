import type { Agent } from "@pawl/engine/ports";
import { findProgram, type Environment } from "@pawl/process";
import { asTask } from "../as-task.ts";
import { hostsIn, inHome, xdgFolders } from "../needs.ts";
import { providerAgent } from "../provider-agent.ts";
import type { Provider, ProviderOptions } from "../provider.ts";
import { hasOption, withoutOptions } from "../user-args.ts";
import { CursorReader } from "./reader.ts";

// Without --trust it refuses a folder that it has not seen, as every new worktree is.
const headless = ["--print", "--output-format", "stream-json", "--trust"];
const permissions = ["-f", "--force", "--yolo", "--mode", "--plan", "--sandbox"];

export const cursor: Provider = {
  name: "cursor",
  title: "Cursor",
  program: "cursor-agent",
  installCommand: "curl https://cursor.com/install -fsS | bash",
  traits: {
    reports: "nothing",
    billingVariables: ["CURSOR_API_KEY", "CURSOR_AUTH_TOKEN"],
    needs: (env) => ({
      variables: ["CURSOR_*"],
      domains: [
        "*.cursor.sh",
        "cursor.com",
        "*.cursor.com",
        ...hostsIn(env, "CURSOR_API_ENDPOINT"),
      ],
      state: [env.CURSOR_CONFIG_DIR || inHome(env, ".cursor"), xdgFolders(env, "cursor").config],
    }),
  },
  // Set when Pawl itself is started from Cursor.
  droppedVariables: ["CURSOR_AGENT", "CURSOR_TRACE_ID"],
  args: ({ model, args }, { readOnly }) => [
    ...headless,
    ...(model === undefined ? [] : ["--model", model]),
    ...(readOnly ? readOnlyArgs(args) : workingArgs(args)),
  ],
  // A leading "&" would send the task to Cursor's cloud.
  input: (prompt) => asTask(prompt, ["/", "&"]),
  newReader: () => new CursorReader(),
};

function workingArgs(args: string[]): string[] {
  return hasOption(args, permissions) ? args : ["--force", ...args];
}

function readOnlyArgs(args: string[]): string[] {
  return ["--mode", "ask", ...withoutOptions(args, [...permissions, "--approve-mcps"])];
}

/** Cursor is also installed as `agent`, a name too common to trust unless Cursor was asked for. */
export function cursorAgent(options: ProviderOptions): Agent {
  const agentIn = async (env: Environment): Promise<Agent> =>
    providerAgent({ ...cursor, program: await programIn(env) }, options);
  return {
    traits: cursor.traits,
    assertInstalled: async (env) => (await agentIn(env)).assertInstalled(env),
    run: async (call) => (await agentIn(call.env)).run(call),
  };
}

async function programIn(env: Environment): Promise<string> {
  for (const program of [cursor.program, "agent"]) {
    if ((await findProgram(program, env)) !== null) return program;
  }
  return cursor.program;
}
