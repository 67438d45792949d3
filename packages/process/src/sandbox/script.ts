import { shellQuote } from "../shell.ts";
import type { Environment, ProcessSpec } from "../spec.ts";
import { launchFiles, type LaunchConfig } from "./launch-files.ts";
import { forwardsOf, unproxiedHosts } from "./loopback.ts";

/** Where sandbox-runtime has its proxy listen inside. */
const proxyPort = 3128;

/**
 * The script that runs inside the sandbox. It sets the variables that the launcher was not given,
 * and writes to descriptor 3 to tell the launcher that the sandbox is up.
 */
export function scriptFor(
  spec: Pick<ProcessSpec, "command" | "env">,
  config: LaunchConfig,
  folder: string,
): string {
  const unproxied = unproxiedHosts(config.policy.domains).join(",");
  const { tmp } = launchFiles(folder);
  const variables: Environment = {
    ...spec.env,
    TMPDIR: tmp,
    TMP: tmp,
    TEMP: tmp,
    // sandbox-runtime also lists the private ranges, which can only be reached through the proxy.
    NO_PROXY: unproxied,
    no_proxy: unproxied,
  };
  return [
    ...Object.entries(variables).flatMap(([name, value]) =>
      value === undefined ? [] : `export ${name}=${shellQuote(value)}`,
    ),
    ...bridgeLines(config, folder),
    "echo >&3",
    `exec ${spec.command.map(shellQuote).join(" ")} 3>&-`,
    "",
  ].join("\n");
}

/** The bridges start in the background, and a quick command would find them closed. */
function bridgeLines({ policy, tools: { socat } }: LaunchConfig, folder: string): string[] {
  if (socat === undefined) return [];
  const forwards = forwardsOf(policy.domains, folder);
  const bridges = forwards.map(({ port, socket }) => {
    const ends = [`TCP4-LISTEN:${port},bind=127.0.0.1,fork,reuseaddr`, `UNIX-CONNECT:${socket}`];
    return `${[socat, "-t", "3600", ...ends].map(shellQuote).join(" ")} >/dev/null 2>&1 3>&- &`;
  });
  const waits = [proxyPort, ...forwards.map(({ port }) => port)].map((port) => {
    const listening = `:${port.toString(16).padStart(4, "0")} 0*:0000 0A`;
    return `tries=0; until grep -qsi '${listening}' /proc/net/tcp /proc/net/tcp6; do
  [ $((tries += 1)) -lt 1000 ] || { echo "nothing came to listen on port ${port}" >&2; exit 1; }
  sleep 0.02
done`;
  });
  return [...bridges, ...waits];
}
