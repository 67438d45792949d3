import { text } from "node:stream/consumers";
import { Refusal } from "./refusal.mjs";

/** Routes are keyed as "GET /tasks/:id". They return `[status, body]` or throw a `Refusal`. */
export function handlerFor(routes, authenticate) {
  async function answer(request) {
    // Read first, so that a route runs from its checks to its write with no other in between.
    const raw = await text(request);
    const url = new URL(request.url, "http://localhost");
    const parts = url.pathname.split("/");
    const pattern = parts.length > 2 && parts[1] !== "auth" ? parts.with(2, ":id") : parts;
    const route = routes[`${request.method} ${pattern.join("/")}`];
    if (!route) throw new Refusal("not_found", "There is no such path.");
    return route({
      user: parts[1] === "auth" ? undefined : authenticate(request.headers.authorization),
      id: parts[2],
      query: Object.fromEntries(url.searchParams),
      body: ["POST", "PATCH"].includes(request.method) ? parseObject(raw) : undefined,
    });
  }

  async function respond(request, response) {
    const [status, body] = await answer(request).catch(failure);
    response.writeHead(status, body && { "content-type": "application/json" });
    response.end(JSON.stringify(body));
  }

  return (request, response) => void respond(request, response);
}

export const listOf = (items) => ({ items, total: items.length });

function parseObject(raw) {
  let body;
  try {
    body = JSON.parse(raw);
  } catch {
    throw new Refusal("invalid", "The body is not JSON.");
  }
  if (body === null || typeof body !== "object" || Array.isArray(body)) {
    throw new Refusal("invalid", "The body is not an object.");
  }
  return body;
}

function failure(error) {
  if (error instanceof Refusal) {
    return [error.status, { error: { code: error.code, message: error.message } }];
  }
  console.error(error);
  return [500, { error: { code: "internal", message: "The server failed." } }];
}
