import path from "node:path";

/** A port of the host's loopback that appears on the sandbox's own, by way of a socket file. */
export interface Forward {
  host: string;
  port: number;
  socket: string;
}

const loopbackEntry = /^(localhost|127\.0\.0\.1|\[::1\])(?::(\d+))?$/;
/** Nothing in the sandbox may listen below this. */
const firstOpenPort = 1024;

export function isLoopback(domain: string): boolean {
  return loopbackEntry.test(domain);
}

/** Many clients never ask a proxy for a loopback address, and a database's cannot. */
export function forwardsOf(domains: readonly string[], folder: string): Forward[] {
  const forwards = new Map<number, Forward>();
  for (const domain of domains.filter(isForwarded)) {
    const [, host = "", digits] = loopbackEntry.exec(domain) ?? [];
    const [port, socket] = [Number(digits), path.join(folder, `${digits}.sock`)];
    forwards.set(port, { host: host.replace(/[[\]]/g, ""), port, socket });
  }
  return [...forwards.values()];
}

/** The loopback names that bypass the proxy, which is all but those allowed on every port. */
export function unproxiedHosts(domains: readonly string[]): string[] {
  const proxied = domains.filter((domain) => !isForwarded(domain));
  return ["localhost", "127.0.0.1", "::1"].filter(
    (host) => !proxied.some((domain) => loopbackEntry.exec(domain)?.[1] === host),
  );
}

function isForwarded(domain: string): boolean {
  return process.platform === "linux" && Number(loopbackEntry.exec(domain)?.[2]) >= firstOpenPort;
}
