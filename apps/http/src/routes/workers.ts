import { Readable } from "node:stream";
import { buffer, text } from "node:stream/consumers";
import {
  identitySchema,
  JobClosed,
  largestChunk,
  lfsObjectSchema,
  rangeSchema,
  recentSchema,
  resultSchema,
  WrongVersion,
  type Exchange,
} from "@pawl/cluster";
import type { Context } from "hono";
import { z } from "zod";
import { invalid, Problem } from "../problem.ts";
import { newRouter, type Env } from "../router.ts";

const largestMessage = 64 * 2 ** 20;
const largestUpload = 2 * 2 ** 30;
const jobQuery = z.object({ id: z.string() });
const chunkQuery = z.object({
  name: z.string().max(1000),
  offset: z.coerce.number().int().nonnegative(),
});

/** Between a server and its workers alone. They are not in the OpenAPI document, and the protocol's version guards them. */
export const workers = newRouter();

workers.post("/hello", (context) => {
  exchangeOf(context);
  return context.body(null, 204);
});

forJob("POST", "claim", async (exchange, id) => Response.json(await exchange.claim(id)));

forJob("POST", "wanted", async (exchange, id) => exchange.assertOpen(id));

forJob("POST", "submodules", async (exchange, id) =>
  Response.json(await (await exchange.depot(id)).submodules()),
);

forJob("POST", "bundle", async (exchange, id, context) => {
  const range = await jsonOf(context, rangeSchema);
  return streamed(await (await exchange.depot(id)).bundle(range));
});

forJob("POST", "lfs", async (exchange, id, context) => {
  const object = await jsonOf(context, lfsObjectSchema);
  return streamed(await (await exchange.depot(id)).lfsObject(object));
});

forJob("PUT", "change", async (exchange, id, context) =>
  (await exchange.depot(id)).takeChange(bodyOf(context, largestUpload)),
);

forJob("PUT", "lfs", async (exchange, id, context) =>
  (await exchange.depot(id)).takeLfsObject(bodyOf(context, largestUpload)),
);

forJob("PUT", "file", async (exchange, id, context) => {
  const { name, offset } = parse(chunkQuery, context.req.query(), "query");
  exchange.takeChunk(id, name, offset, await buffer(bodyOf(context, largestChunk)));
});

forJob("PUT", "progress", async (exchange, id, context) =>
  exchange.takeProgress(id, await jsonOf(context, recentSchema)),
);

forJob("POST", "result", async (exchange, id, context) =>
  exchange.takeResult(id, await jsonOf(context, resultSchema)),
);

function forJob(
  method: "POST" | "PUT",
  route: string,
  handle: (exchange: Exchange, id: string, context: Context<Env>) => Promise<Response | void>,
): void {
  workers.on(method, `/jobs/${route}`, async (context) => {
    try {
      const { id } = parse(jobQuery, context.req.query(), "query");
      return (await handle(exchangeOf(context), id, context)) ?? context.body(null, 204);
    } catch (error) {
      throw error instanceof JobClosed ? new Problem(410, error.message, error.cure) : error;
    }
  });
}

function exchangeOf(context: Context<Env>): Exchange {
  const identity = parse(identitySchema, context.req.header(), "headers");
  context.set("worker", identity["pawl-worker"]);
  const { cluster } = context.var.service;
  // A worker with a job waits for the right server, which may be back in a moment.
  const status = context.req.path.endsWith("/hello") ? 409 : 503;
  if (!cluster)
    throw new Problem(
      status,
      "This server feeds no workers.",
      "Start it with --temporal HOST:PORT.",
    );
  try {
    return cluster.exchangeWith(identity);
  } catch (error) {
    throw error instanceof WrongVersion ? new Problem(409, error.message, error.cure) : error;
  }
}

function streamed(body: Readable): Response {
  return new Response(Readable.toWeb(body) as ReadableStream);
}

/** What is over the limit is read and dropped, or a sender who is still writing would never see the answer. */
async function* bodyOf({ env }: Context<Env>, limit: number): AsyncGenerator<Buffer> {
  let size = 0;
  for await (const chunk of env.incoming as AsyncIterable<Buffer>)
    if ((size += chunk.length) <= limit) yield chunk;
  if (size > limit)
    throw new Problem(413, `The body is over the limit of ${limit} bytes.`, "Send less at once.");
}

async function jsonOf<Value>(context: Context<Env>, schema: z.ZodType<Value>): Promise<Value> {
  const body = await text(bodyOf(context, largestMessage));
  let value: unknown;
  try {
    value = JSON.parse(body);
  } catch {
    throw new Problem(400, "The body is malformed JSON.", "Send one JSON object, in UTF-8.");
  }
  return parse(schema, value, "json");
}

function parse<Value>(schema: z.ZodType<Value>, value: unknown, where: string): Value {
  const parsed = schema.safeParse(value);
  if (!parsed.success) throw invalid(parsed.error, where);
  return parsed.data;
}
