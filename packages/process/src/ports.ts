import { once } from "node:events";
import { createServer, type AddressInfo } from "node:net";
import isPortReachable from "is-port-reachable";

/** A port that is free now. Another program may take it before the caller binds it. */
export async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** A server that is told to listen on `localhost` may take either address. */
export async function isListening(port: number): Promise<boolean> {
  const accepts = (host: string): Promise<boolean> => isPortReachable(port, { host });
  return (await accepts("127.0.0.1")) || accepts("::1");
}
