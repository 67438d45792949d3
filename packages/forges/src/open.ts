import type { Forge, ForgeKind } from "@pawl/engine/ports";
import type { Environment } from "@pawl/process";
import { addressOf, type Address, type ForgeConfig, type Remote } from "./find/address.ts";
import { probeKind } from "./find/probe.ts";
import { parseRemoteUrl, type RemoteUrl } from "./find/remote-url.ts";
import { withRealHost } from "./find/ssh-alias.ts";
import { findToken } from "./find/token.ts";
import { Api } from "./http/api.ts";
import { transportFor } from "./http/transport.ts";
import { forgeOn } from "./port/forge.ts";
import type { Service } from "./port/service.ts";

export interface ForgeOptions {
  config?: ForgeConfig;
  /** The checkout's remotes. `chosen` is git's `remote.NAME.gh-resolved`. */
  remotes: readonly { name: string; url: string; pushUrl?: string; chosen?: string }[];
  /** The name of the one that branches are pushed to. */
  pushRemote: string | null;
  env: Environment;
  /** Ends every request and wait. */
  signal?: AbortSignal;
}

const services: Record<ForgeKind, () => Promise<Service>> = {
  github: async () => (await import("./github/service.ts")).github,
  gitea: async () => (await import("./gitea/service.ts")).gitea,
  gitlab: async () => (await import("./gitlab/service.ts")).gitlab,
};

/** Finds the project's forge and its token. It makes a request only if the kind has to be asked for. */
export async function openForge(options: ForgeOptions): Promise<Forge> {
  const { service, api, address } = await connect(options);
  return forgeOn(service, api, address);
}

export interface Connection {
  service: Service;
  api: Api;
  address: Address;
}

export async function connect(options: ForgeOptions): Promise<Connection> {
  const { config = {}, pushRemote, env, signal } = options;
  const remotes: Remote[] = [];
  let pushed: RemoteUrl | null = null;
  for (const { name, url: text, pushUrl = text, chosen } of options.remotes) {
    const url = await locate(text, env);
    if (url !== null) remotes.push({ name, url, chosen });
    if (name === pushRemote) pushed = (pushUrl === text ? null : await locate(pushUrl, env)) ?? url;
  }
  const known = addressOf(config, pushed, remotes, env);
  const transport = transportFor(env);
  const address = { ...known, kind: known.kind ?? (await probeKind(known.url, transport)) };
  const { token, tokenSource } = await findToken(address, env);
  const service = await services[address.kind]();
  const api = new Api({
    ...service.connection(address.url, token),
    title: `${service.name} at ${address.url.host}`,
    token,
    tokenSource,
    transport,
    signal,
  });
  return { service, api, address };
}

async function locate(text: string, env: Environment): Promise<RemoteUrl | null> {
  const url = parseRemoteUrl(text);
  return url && withRealHost(url, env);
}
