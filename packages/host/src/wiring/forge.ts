import type { Forge } from "@pawl/engine/ports";
import { openForge } from "@pawl/forges";
import { defaultRemote, remoteAddresses, readConfig, type Git } from "@pawl/git";
import type { Environment } from "@pawl/process";
import type { Config } from "../config/index.ts";

/** The project's forge. Throws a `ForgeError` if there is no telling which it is, or no token for it. */
export async function forgeOf(
  git: Git,
  config: Config,
  env: Environment,
  signal?: AbortSignal,
): Promise<Forge> {
  return openForge({ ...(await forgeOptions(git, config, env)), signal });
}

/** All by which the forge is found. */
export async function forgeOptions(
  git: Git,
  { forge: config }: Config,
  env: Environment,
): Promise<Parameters<typeof openForge>[0]> {
  const remotes = await Promise.all(
    (await remoteAddresses(git)).map(async (remote) => ({
      ...remote,
      chosen: (await readConfig(git, `remote.${remote.name}.gh-resolved`)) ?? undefined,
    })),
  );
  return { config, remotes, pushRemote: await defaultRemote(git), env };
}
