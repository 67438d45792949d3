import type { Context, MiddlewareHandler } from "hono";
import { Problem } from "../problem.ts";
import type { Env } from "../router.ts";
import { bodyLimit } from "../schemas/requests.ts";

/** Reads a POST's body up to the limit, and hands the routes JSON. No body at all stands for `{}`. */
export const jsonBody: MiddlewareHandler<Env> = async (context, next) => {
  const { req } = context;
  if (req.method !== "POST") return next();

  const bytes = await readBody(context, "Commit a long plan to the repository, and send its path.");
  const size = bytes.length;
  if (size > 0 && !/^application\/([\w.-]+\+)?json\s*(;|$)/i.test(req.header("content-type") ?? ""))
    throw new Problem(
      415,
      "The body is not declared as JSON.",
      "Send `Content-Type: application/json`.",
    );

  const body = size === 0 ? "{}" : decode(bytes);
  const headers = { ...req.header(), "content-type": "application/json" };
  req.raw = new Request(req.url, { method: "POST", headers, body });
  return next();
};

/** `cure` is for a body over the limit. */
export async function readBody({ env }: Context<Env>, cure: string): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  // What is over the limit is read and dropped, or a sender who is still writing would never see the answer.
  for await (const chunk of env.incoming as AsyncIterable<Buffer>) {
    if ((size += chunk.length) <= bodyLimit) chunks.push(chunk);
    else if (size > 32 * bodyLimit) break;
  }
  if (size > bodyLimit)
    throw new Problem(413, `The body is over the limit of ${bodyLimit} bytes.`, cure);
  return Buffer.concat(chunks);
}

function decode(bytes: Buffer): string {
  try {
    const text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    JSON.parse(text);
    return text;
  } catch (error) {
    throw new Problem(
      400,
      `The body is malformed JSON: ${(error as Error).message}`,
      "Send one JSON object, in UTF-8.",
    );
  }
}
