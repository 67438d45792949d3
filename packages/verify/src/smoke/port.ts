import { connect } from "node:net";
import { setTimeout } from "node:timers/promises";

const POLL_MS = 50;

export async function waitForPort(port: number, isHopeless: () => boolean): Promise<boolean> {
  while (!isHopeless()) {
    if (await isAnswering(port)) return true;
    await setTimeout(POLL_MS);
  }
  return false;
}

/** A server that is told to listen on `localhost` may take either address. */
export async function isAnswering(port: number): Promise<boolean> {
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
