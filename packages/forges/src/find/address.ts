import { ForgeError, type ForgeKind } from "@pawl/engine/ports";
import type { Environment } from "@pawl/process";
import { hostedService, serversIn } from "./hosts.ts";
import type { RemoteUrl } from "./remote-url.ts";

/** The `forge` key. */
export interface ForgeConfig {
  kind?: ForgeKind;
  url?: string;
  /** Where pull requests go. */
  repo?: string;
}

export interface Remote {
  name: string;
  url: RemoteUrl;
  /** What `gh repo set-default` has noted for it: "base", or a repository. */
  chosen?: string;
}

export interface Address {
  kind: ForgeKind;
  /** Of its pages. */
  url: URL;
  /** Whether the user has said that this host is such a forge, and not only the host itself. */
  named: boolean;
  source: string;
  /** Null if the user has not chosen. */
  target: string | null;
  /** Those on this forge. */
  remotes: { name: string; repository: string }[];
}

/** All that can be told without asking the host. `pushed` is where branches go. */
export function addressOf(
  config: ForgeConfig,
  pushed: RemoteUrl | null,
  remotes: readonly Remote[],
  env: Environment,
): Omit<Address, "kind"> & { kind: ForgeKind | null } {
  const url = webAddress(config, pushed);
  const kind =
    config.kind ??
    hostedService(url.hostname)?.kind ??
    serversIn(env).find((server) => server.url.host === url.host)?.kind ??
    null;
  // A forge may be served from a folder, which then starts the path of its https remotes.
  const folder = `${url.pathname.replace(/\/+$/, "")}/`.slice(1);
  const repositoryOf = ({ path, ssh }: RemoteUrl): string =>
    !ssh && path.startsWith(folder) ? path.slice(folder.length) : path;
  const source = pushed ? repositoryOf(pushed) : config.repo;
  if (source === undefined) throw unknownForge("The git remote names no repository on a forge.");

  const here = remotes.filter(({ url: { hostname } }) =>
    [url.hostname, pushed?.hostname].includes(hostname),
  );
  const chosen = here.find((remote) => remote.chosen !== undefined);
  return {
    kind,
    url,
    named: kind !== null || config.url !== undefined,
    source,
    target:
      config.repo ??
      (chosen?.chosen === "base" ? repositoryOf(chosen.url) : chosen?.chosen) ??
      null,
    remotes: here.map((remote) => ({ name: remote.name, repository: repositoryOf(remote.url) })),
  };
}

function webAddress({ kind, url }: ForgeConfig, remote: RemoteUrl | null): URL {
  if (url !== undefined) {
    // People give the API's address as often as that of the pages.
    const pages = url.replace(/\/api\/v\d\/?$/, "").replace("//api.github.com", "//github.com");
    return new URL(pages);
  }
  if (remote) return new URL(hostedService(remote.hostname)?.origin ?? remote.origin);
  // Gitea has no one home, so its token would go to a stranger.
  if (kind === "github" || kind === "gitlab") return new URL(`https://${kind}.com`);
  throw unknownForge("The git remote names no forge.");
}

export function unknownForge(cause: string): ForgeError {
  return new ForgeError(
    "unknown-forge",
    cause,
    'Name it in pawl.config.json: "forge": {"kind": "github", "gitea" or "gitlab", "url": "https://HOST", "repo": "OWNER/NAME"}.',
  );
}
