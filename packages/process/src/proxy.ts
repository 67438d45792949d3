import type { Environment } from "./spec.ts";

/** A proxy would take these for its own machine. */
const ownNames = ["localhost", "127.0.0.1", "[::1]"];

/** The options of undici's `EnvHttpProxyAgent` for one address. Node's own `fetch` would ignore a proxy. */
export function proxyOptions(
  url: URL,
  env: Environment,
): { httpProxy: string; httpsProxy: string; noProxy: string; proxyTunnel: boolean } {
  const proxy = ownNames.includes(url.hostname) ? "" : proxyFor(url, env);
  return {
    httpProxy: proxy,
    httpsProxy: proxy,
    noProxy: env.no_proxy ?? env.NO_PROXY ?? "",
    // Many proxies allow a tunnel to port 443 alone.
    proxyTunnel: false,
  };
}

function proxyFor({ protocol }: URL, env: Environment): string {
  const secure = protocol === "https:" ? ["https_proxy", "HTTPS_PROXY"] : [];
  const name = [...secure, "http_proxy", "HTTP_PROXY"].find((each) => env[each]);
  if (name === undefined) return "";
  const given = env[name] ?? "";
  const address = given.includes("://") ? given : `http://${given}`;
  // The value may hold a password.
  if (!URL.canParse(address)) throw new Error(`${name} is not a web address. Correct or unset it`);
  return address;
}
