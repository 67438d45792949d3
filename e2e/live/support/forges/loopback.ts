import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { onTestFinished } from "vitest";

export interface Call {
  method: string;
  url: URL;
  headers: Record<string, string>;
  body: string;
  /** The body as it came, since git's is no text. */
  bytes: Buffer<ArrayBuffer>;
}

/** Serves until the test ends, and gives the address. Null cuts the connection with no answer. */
export async function serve(answer: (call: Call) => Response | null | Promise<Response | null>) {
  const faults: unknown[] = [];
  const server = createServer((request, reply) => {
    const respond = async () => {
      const bytes = Buffer.concat(await request.toArray());
      const response = await answer({
        method: request.method!,
        url: new URL(request.url!, `http://${request.headers.host}`),
        headers: request.headers as Record<string, string>,
        body: bytes.toString(),
        bytes,
      });
      if (response === null) return reply.destroy();
      const headers = [...response.headers].filter(([name]) => !aboutTransfer.test(name));
      const content = Buffer.from(await response.arrayBuffer());
      return reply.writeHead(response.status, headers.flat()).end(content);
    };
    respond().catch((error) => {
      faults.push(error);
      reply.writeHead(400).end(String(error));
    });
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => {
    server.close().closeAllConnections();
    // What is tested may well have taken the answer in its stride.
    if (faults.length > 0) throw faults[0];
  });
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

const aboutTransfer = /^(host|connection|keep-alive|content-length|(content|transfer)-encoding)$/;

export function forward({ method, url, headers, bytes }: Call, origin: string) {
  return fetch(`${origin}${url.pathname}${url.search}`, {
    method,
    headers: Object.entries(headers).filter(
      ([name]) => name === "content-encoding" || !aboutTransfer.test(name),
    ),
    body: bytes.length > 0 ? bytes : undefined,
    redirect: "manual",
  });
}
