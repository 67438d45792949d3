import { setTimeout as sleep } from "node:timers/promises";
import { sizeOfLog, type AttemptLog } from "@pawl/host/service";
import { z } from "zod";
import { Problem } from "../problem.ts";
import { json, newRouter, problems, text } from "../router.ts";
import { attemptParams } from "../schemas/requests.ts";
import { logMatchesSchema } from "../schemas/responses.ts";
import { sendStream } from "../send-stream.ts";

const lookEveryMs = 200;
const mostMatches = 200;
const plainText = { "content-type": "text/plain; charset=utf-8", "accept-ranges": "bytes" };

export const logs = newRouter();

logs.openapi(
  {
    method: "get",
    path: "/runs/{id}/tasks/{task}/attempts/{n}/log",
    operationId: "getAttemptLog",
    summary: "The output of an attempt's setup, agent and rungs, in order",
    request: {
      params: attemptParams,
      query: z.strictObject({
        part: z.string().optional().describe("Only this one of the attempt's `logs`."),
        follow: z
          .enum(["true", "false", "1", "0", ""])
          .optional()
          .describe("Go on until the attempt has ended."),
      }),
      headers: z.object({
        range: z
          .string()
          .optional()
          .describe("One range of bytes. With `follow`, only its start counts."),
      }),
    },
    responses: { 200: text("The log."), 206: text("That range of it."), ...problems },
  },
  async (context) => {
    const { id, task, n } = context.req.valid("param");
    const { part, follow = "false" } = context.req.valid("query");
    const { log, isOpen } = context.var.view.log(id, task, n, part);
    const parts = await log.parts();
    const size = sizeOfLog(parts);
    if (part !== undefined && parts.length === 0)
      throw new Problem(
        404,
        `The log has no part ${JSON.stringify(part)}.`,
        "The task's history lists the parts.",
      );
    const range = rangeOf(context.req.valid("header").range, size);
    const { start, end } = range ?? { start: 0, end: size };

    if (!["false", "0"].includes(follow))
      return sendStream(context, { headers: plainText }, (signal) =>
        followLog(log, start, isOpen, signal),
      );
    if (range && start >= end) {
      const headers = { "content-range": `bytes */${size}` };
      throw new Problem(
        416,
        `The log has only ${size} bytes.`,
        "Ask for a range within them.",
        headers,
      );
    }
    const partial = range && { "content-range": `bytes ${start}-${end - 1}/${size}` };
    return sendStream(
      context,
      { status: range ? 206 : 200, headers: { ...plainText, ...partial } },
      () => log.read(parts, start, end),
    );
  },
);

logs.openapi(
  {
    method: "get",
    path: "/runs/{id}/tasks/{task}/attempts/{n}/log/matches",
    operationId: "searchAttemptLog",
    summary: "The lines of that log which hold a text, in any case",
    request: {
      params: attemptParams,
      query: z.strictObject({ text: z.string().min(1).max(500), part: z.string().optional() }),
    },
    responses: { 200: json(`The first ${mostMatches}.`, logMatchesSchema), ...problems },
  },
  async (context) => {
    const { id, task, n } = context.req.valid("param");
    const { text: wanted, part } = context.req.valid("query");
    const found = await context.var.view.log(id, task, n, part).log.search(wanted, mostMatches + 1);
    const page = { matches: found.slice(0, mostMatches), more: found.length > mostMatches };
    return context.json(page, 200);
  },
);

/** As RFC 9110 allows, a header that is not one range of bytes is ignored. */
function rangeOf(header: string | undefined, size: number): { start: number; end: number } | null {
  const [, first = "", last = ""] = /^bytes=(\d*)-(\d*)$/.exec(header ?? "") ?? [];
  if (first === "")
    return last === "" ? null : { start: Math.max(0, size - Number(last)), end: size };
  return { start: Number(first), end: last === "" ? size : Math.min(size, Number(last) + 1) };
}

async function* followLog(
  log: AttemptLog,
  start: number,
  isOpen: () => boolean,
  signal: AbortSignal,
): AsyncGenerator<Uint8Array> {
  for (let offset = start; !signal.aborted; await sleep(lookEveryMs)) {
    // This is asked before reading, so that the last read comes after the attempt has ended.
    const isLast = !isOpen();
    const parts = await log.parts();
    yield* log.read(parts, offset, sizeOfLog(parts));
    // A part that reaches its cap loses its middle, and goes on from its new end.
    offset = Math.max(start, sizeOfLog(parts));
    if (isLast) return;
  }
}
