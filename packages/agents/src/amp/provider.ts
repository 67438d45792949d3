import path from "node:path";
import { hostsIn, inHome } from "../needs.ts";
import type { Provider } from "../provider.ts";
import { AmpReader } from "./reader.ts";

export const amp: Provider = {
  name: "amp",
  title: "Amp",
  program: "amp",
  installCommand: "npm install -g @ampcode/cli",
  traits: {
    reports: "tokens",
    billingVariables: ["AMP_API_KEY", "AMP_URL"],
    needs: (env) => ({
      variables: ["AMP_*"],
      domains: ["ampcode.com", "*.ampcode.com", ...hostsIn(env, "AMP_URL")],
      state: [
        inHome(env, ".amp"),
        path.join(env.XDG_CONFIG_HOME || inHome(env, ".config"), "amp"),
        path.join(env.XDG_DATA_HOME || inHome(env, ".local", "share"), "amp"),
        path.join(env.XDG_CACHE_HOME || inHome(env, ".cache"), "amp"),
      ],
    }),
  },
  // Set when Pawl itself is started from Amp.
  droppedVariables: ["AMP_CURRENT_THREAD_ID", "AMP_THREAD_ID", "AGENT_THREAD_ID"],
  // Amp runs its tools without asking, and has no flag that makes it read-only.
  args: ({ model, args }) => [
    // It has modes, each of which picks its own models.
    ...(model === undefined ? [] : ["--mode", model]),
    ...args,
    // In this order, since --execute takes a word after it for the prompt.
    "--execute",
    "--stream-json",
  ],
  input: (prompt) => prompt,
  newReader: () => new AmpReader(),
};
