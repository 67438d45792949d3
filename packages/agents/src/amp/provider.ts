import { hostsIn, inHome, xdgFolders } from "../needs.ts";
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
    needs(env) {
      const { config, data, cache } = xdgFolders(env, "amp");
      return {
        variables: ["AMP_*"],
        domains: ["ampcode.com", "*.ampcode.com", ...hostsIn(env, "AMP_URL")],
        state: [inHome(env, ".amp"), config, data, cache],
      };
    },
  },
  // Set when Pawl itself is started from Amp.
  droppedVariables: ["AMP_CURRENT_THREAD_ID", "AMP_THREAD_ID", "AGENT_THREAD_ID"],
  // Amp runs its tools without asking, and has no flag that makes it read-only.
  args: ({ model, args }) => [
    // Amp has modes in place of models, and each mode picks its own.
    ...(model === undefined ? [] : ["--mode", model]),
    ...args,
    // In this order, since --execute takes a word after it for the prompt.
    "--execute",
    "--stream-json",
  ],
  newReader: () => new AmpReader(),
};
