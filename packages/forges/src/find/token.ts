import { ForgeError } from "@pawl/engine/ports";
import type { Environment } from "@pawl/process";
import type { Address } from "./address.ts";
import { askProgram } from "./ask-program.ts";
import { hostedService, serversIn } from "./hosts.ts";

const fromGh = "`gh auth token`";
const usual = ["GH_TOKEN", "GITHUB_TOKEN"];
const enterprise = ["GH_ENTERPRISE_TOKEN", "GITHUB_ENTERPRISE_TOKEN"];

export async function findToken(
  address: Address,
  env: Environment,
): Promise<{ token: string; tokenSource: string }> {
  const { host } = address.url;
  const sources = sourcesFor(address, env);
  for (const tokenSource of sources) {
    const token = tokenSource === fromGh ? await askGh(host, env) : env[tokenSource]?.trim();
    if (!token) continue;
    if (/^[!-~]+$/.test(token)) return { token, tokenSource };
    if (tokenSource === fromGh) continue;
    throw new ForgeError(
      "no-token",
      `${tokenSource} holds spaces or other characters that no token has.`,
      "Set it to the token alone.",
    );
  }
  const variable = sources.find((source) => source !== fromGh);
  const cures = [
    variable === undefined
      ? `name it as "forge": {"url": "${address.url.origin}"} in pawl.config.json, so that a token from the environment may go there`
      : `set ${variable}`,
    ...(sources.includes(fromGh) ? [`run \`gh auth login --hostname ${host}\``] : []),
  ];
  const cure = `To give it one, ${cures.join(", or ")}.`;
  throw new ForgeError("no-token", `Pawl has no token for ${host}.`, cure);
}

/** In order. A token that is known to be one host's is not offered to another. */
function sourcesFor({ kind, url, named }: Address, env: Environment): string[] {
  if (kind === "gitea") return ["GITEA_TOKEN"];
  if (kind === "gitlab") {
    const own = serversIn(env).find((server) => server.kind === "gitlab");
    if (own === undefined || own.url.host === url.host) return ["GITLAB_TOKEN"];
    throw new ForgeError(
      "no-token",
      `Pawl has no token for ${url.host}: GITLAB_HOST says that GITLAB_TOKEN is for ${own.url.host}.`,
      `Set both for ${url.host}.`,
    );
  }
  if (hostedService(url.hostname)?.kind === "github") return [...usual, fromGh];
  // GH_TOKEN is most likely github.com's, so it comes last.
  return named ? [...enterprise, fromGh, ...usual] : [fromGh];
}

/** Without the variables, which gh would give for any host, it gives only a login to this one. */
function askGh(host: string, env: Environment): Promise<string> {
  const kept = Object.entries(env).filter(([name]) => ![...usual, ...enterprise].includes(name));
  return askProgram("gh", ["auth", "token", "--hostname", host], Object.fromEntries(kept));
}
