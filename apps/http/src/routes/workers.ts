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
  type WorkerApi,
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

/** The routes for workers. They are not in the OpenAPI document, and have the protocol's version instead. */
export const workers = newRouter();

workers.post("/hello", (context) => {
  apiFor(context);
  return context.body(null, 204);
});

forJob("POST", "claim", async (api, id) => Response.json(await api.claim(id)));

forJob("POST", "wanted", async (api, id) => api.assertOpen(id));

forJob("POST", "submodules", async (api, id) =>
  Response.json(await (await api.transfer(id)).submodules()),
);

forJob("POST", "bundle", async (api, id, context) => {
  const range = await jsonOf(context, rangeSchema);
  return streamed(await (await api.transfer(id)).bundle(range));
});

forJob("POST", "lfs", async (api, id, context) => {
  const object = await jsonOf(context, lfsObjectSchema);
  return streamed(await (await api.transfer(id)).lfsObject(object));
});

forJob("PUT", "change", async (api, id, context) =>
  (await api.transfer(id)).receiveChange(bodyOf(context, largestUpload)),
);

forJob("PUT", "lfs", async (api, id, context) =>
  (await api.transfer(id)).receiveLfsObject(bodyOf(context, largestUpload)),
);

forJob("PUT", "file", async (api, id, context) => {
  const { name, offset } = parse(chunkQuery, context.req.query(), "query");
  api.receiveChunk(id, name, offset, await buffer(bodyOf(context, largestChunk)));
});

forJob("PUT", "progress", async (api, id, context) =>
  api.receiveProgress(id, await jsonOf(context, recentSchema)),
);

forJob("POST", "result", async (api, id, context) =>
  api.receiveResult(id, await jsonOf(context, resultSchema)),
);

function forJob(
  method: "POST" | "PUT",
  route: string,
  handle: (api: WorkerApi, id: string, context: Context<Env>) => Promise<Response | void>,
): void {
  workers.on(method, `/jobs/${route}`, async (context) => {
    try {
      const { id } = parse(jobQuery, context.req.query(), "query");
      return (await handle(apiFor(context), id, context)) ?? context.body(null, 204);
    } catch (error) {
      throw error instanceof JobClosed ? new Problem(410, error.message, error.cure) : error;
    }
  });
}

function apiFor(context: Context<Env>): WorkerApi {
  const identity = parse(identitySchema, context.req.header(), "headers");
  context.set("worker", identity["pawl-worker"]);
  const { cluster } = context.var.service;
  // A worker that has a job gets a 503 and retries, since a server with --temporal may be back soon.
  const status = context.req.path.endsWith("/hello") ? 409 : 503;
  if (!cluster)
    throw new Problem(
      status,
      "This server feeds no workers.",
      "Start it with --temporal HOST:PORT.",
    );
  try {
    return cluster.apiFor(identity);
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
