import { asTask } from "../as-task.ts";
import { hostsIn, inHome, xdgFolders } from "../needs.ts";
import type { Provider } from "../provider.ts";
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
