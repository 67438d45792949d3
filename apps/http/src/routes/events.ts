import { z } from "zod";
import { json, newRouter, problems } from "../router.ts";
import { runParams } from "../schemas/requests.ts";
import { eventSchema } from "../schemas/responses.ts";
import { sendStream } from "../send-stream.ts";

/** Well within what proxies allow an idle connection. */
const heartbeatMs = 10_000;
const pageSize = 2000;
const eventId = z
  .string()
  .regex(/^\d{0,15}$/, "the id of an event")
  .optional();

export const events = newRouter();

events.openapi(
  {
    method: "get",
    path: "/runs/{id}/events",
    operationId: "followEvents",
    summary: "Every event of a run, from its first or after `Last-Event-ID`",
    description: "The stream ends when the run is complete or cancelled.",
    request: {
      params: runParams,
      headers: z.object({ "last-event-id": eventId }),
      query: z.strictObject({ after: eventId }),
    },
    responses: {
      200: {
        description: "Server-sent events.",
        content: { "text/event-stream": { schema: eventSchema } },
      },
      204: { description: "The run is over, and the reader has all of it." },
      ...problems,
    },
  },
  (context) => {
    const { id } = context.req.valid("param");
    const {
      view,
      service: { feed },
    } = context.var;
    view.select(id);
    const after = Number(
      context.req.valid("header")["last-event-id"] ?? context.req.valid("query").after ?? 0,
    );
    // A 204 tells a browser to stop reconnecting.
    if (feed.isOver(id, after)) return context.body(null, 204);

    return sendStream(
      context,
      { headers: { "content-type": "text/event-stream" } },
      async function* (signal) {
        yield "retry: 1000\n\n";
        for await (const page of feed.follow(id, after, heartbeatMs, signal)) {
          const frames = page.map((event) => `id: ${event.id}\ndata: ${JSON.stringify(event)}\n\n`);
          yield frames.join("") || ": heartbeat\n\n";
        }
      },
    );
  },
);

events.openapi(
  {
    method: "get",
    path: "/runs/{id}/history",
    operationId: "listEvents",
    summary: "The same events, a page at a time, for a caller that holds no connection",
    request: { params: runParams, query: z.strictObject({ after: eventId }) },
    responses: {
      200: json(
        "`more` says that the next page can be asked for at once.",
        z.object({ events: z.array(eventSchema), more: z.boolean() }).meta({ id: "EventPage" }),
      ),
      ...problems,
    },
  },
  (context) => {
    const { id } = context.req.valid("param");
    const { view, service } = context.var;
    view.select(id);
    const page = service.feed.page(id, Number(context.req.valid("query").after ?? 0), pageSize);
    return context.json({ events: page, more: page.length === pageSize }, 200);
  },
);
