import type { Agent, AgentTraits } from "@pawl/engine/ports";
import { PawlError } from "@pawl/errors";
import type { Environment } from "@pawl/process";
import { bridgeProvider } from "../bridge/provider.ts";
import { providerAgent } from "../provider-agent.ts";
import type { ProviderOptions } from "../provider.ts";
import { addressOf, isCompatibleServer, keyOf, parseModel, type Vendor } from "./vendors.ts";

/** The built-in agent, which calls a model's API itself. */
export function apiAgent(options: ProviderOptions): Agent {
  const traits = traitsOf(parseModel(options.model)?.vendor);
  const provider = bridgeProvider({
    name: "api",
    title: "The built-in agent",
    traits,
    droppedVariables: [],
  });
  return {
    ...providerAgent(provider, options),
    assertInstalled: async (env) => assertReachable(vendorFor(options), env),
  };
}

function traitsOf(vendor: Vendor | undefined): AgentTraits {
  return {
    reports: "tokens",
    billingVariables: vendor ? [...vendor.keyVariables, vendor.addressVariable] : [],
    needs(env) {
      const address = vendor && addressOf(vendor, env);
      return { variables: [], domains: address ? [address.hostname] : [], state: [] };
    },
  };
}

function vendorFor({ model, args }: ProviderOptions): Vendor {
  if (args.length > 0) {
    throw new PawlError(
      "usage",
      "The built-in agent takes no arguments.",
      "Remove agentArgs, or what follows `--`. --reset-flags drops arguments that were kept.",
    );
  }
  const parsed = parseModel(model);
  if (parsed !== null) return parsed.vendor;
  throw new PawlError(
    "usage",
    model === undefined
      ? "The built-in agent has no default model."
      : `The built-in agent cannot tell whose model ${JSON.stringify(model)} is.`,
    "Give --model google/NAME, anthropic/NAME or openai/NAME. For a local or other OpenAI-compatible server, use openai/NAME and set OPENAI_BASE_URL.",
  );
}

function assertReachable(vendor: Vendor, env: Environment): void {
  const address = addressOf(vendor, env);
  if (address === null) {
    throw new PawlError(
      "environment",
      `${vendor.addressVariable} is not a web address.`,
      "Start it with http:// or https://, or unset it.",
    );
  }
  if (keyOf(vendor, env) !== undefined || isCompatibleServer(vendor, address)) return;
  throw new PawlError(
    "environment",
    `The built-in agent has no key for ${address.host}.`,
    `Set ${vendor.keyVariables.join(" or ")}, and see that "env" in pawl.config.json does not drop it.`,
  );
}
