import { once } from "node:events";
import { connect, createServer, type AddressInfo } from "node:net";

/** Free now. Nothing keeps it so until the caller binds it. */
export async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** A server that is told to listen on `localhost` may take either address. */
export async function isListening(port: number): Promise<boolean> {
  return (await accepts("127.0.0.1", port)) || accepts("::1", port);
}

function accepts(host: string, port: number): Promise<boolean> {
  return new Promise((resolve) => {
    const socket = connect({ host, port, timeout: 1000 });
    const answer = (isAccepted: boolean) => (): void => {
      socket.destroy();
      resolve(isAccepted);
    };
    socket.on("connect", answer(true)).on("error", answer(false)).on("timeout", answer(false));
  });
}
