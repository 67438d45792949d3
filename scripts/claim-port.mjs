import { createSocket } from "node:dgram";
import { once } from "node:events";
import { createServer } from "node:net";

/**
 * A TCP port for a test to bind later, or more than once. It is below the range that the system
 * hands out by itself, and holding its UDP twin until this process ends keeps other callers off it.
 */
export async function claimPort() {
  for (;;) {
    const port = 10_000 + Math.floor(Math.random() * 20_000);
    const claim = createSocket("udp4").unref().bind(port, "127.0.0.1");
    if ((await isBound(claim)) && (await isFree(port))) return port;
    claim.close();
  }
}

async function isFree(port) {
  const server = createServer().listen(port, "127.0.0.1");
  return (await isBound(server)) && once(server.close(), "close");
}

const isBound = (listener) => once(listener, "listening").catch(() => false);
