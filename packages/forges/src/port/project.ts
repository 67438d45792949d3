import { ForgeError } from "@pawl/engine/ports";
import type { Address } from "../find/address.ts";
import type { Api } from "../http/api.ts";
import { isProblem } from "../http/failures.ts";
import { sameName } from "./names.ts";
import type { Repository, Service } from "./service.ts";

/**
 * Where branches go, and where pull requests do. A fork's go to its parent only if the checkout has
 * a remote for that, since a fork may be a project of its own, and a pull request cannot be unsent.
 */
export async function findRepositories(
  service: Service,
  api: Api,
  address: Address,
): Promise<{ source: Repository; target: Repository }> {
  const read = (name: string): Promise<Repository> =>
    service.repository(api, name).catch((error: unknown) => {
      if (!isProblem(error, "missing")) throw error;
      throw new ForgeError(
        "missing",
        `${service.name} at ${address.url.host} has no repository ${name}, or hides it from this token.`,
        'Give the token access to it, or correct the remote or "forge": {"repo": "OWNER/NAME"} in pawl.config.json.',
      );
    });
  const source = await read(address.source);
  const name =
    address.target ?? source.upstreams.find((upstream) => remoteOf(address, upstream) !== null);
  const isSame = name === undefined || sameName(name, address.source);
  return { source, target: isSame ? source : await read(name) };
}

export function remoteOf({ remotes }: Address, repository: string): string | null {
  return remotes.find((remote) => sameName(remote.repository, repository))?.name ?? null;
}
