import type { HttpBindings } from "@hono/node-server";
import { OpenAPIHono } from "@hono/zod-openapi";
import type { Caller, CallerView, Service } from "@pawl/host/service";
import { z } from "zod";
import { invalid } from "./problem.ts";
import { problemSchema } from "./schemas/problem.ts";

export interface Env {
  Bindings: HttpBindings;
  Variables: {
    service: Service;
    caller: Caller;
    view: CallerView;
    /** The name of a worker that asks. */
    worker?: string;
    /** A signal for a long response. It aborts when the client leaves, its token is revoked or the server stops. */
    whileAllowed: () => AbortSignal;
  };
}

export type Router = OpenAPIHono<Env>;

export function newRouter(): Router {
  return new OpenAPIHono<Env>({
    defaultHook(result) {
      if (!result.success) throw invalid(result.error, result.target);
    },
  });
}

interface Json<Schema> {
  content: { "application/json": { schema: Schema } };
}

/** A request with no body is taken as one with `{}`. */
export function body<Schema extends z.ZodType>(schema: Schema): Json<Schema> & { required: true } {
  return { required: true, content: { "application/json": { schema } } };
}

export function json<Schema extends z.ZodType>(
  description: string,
  schema: Schema,
): Json<Schema> & { description: string } {
  return { description, content: { "application/json": { schema } } };
}

export function text(
  description: string,
  type = "text/plain",
): { description: string; content: Record<string, { schema: z.ZodString }> } {
  return { description, content: { [type]: { schema: z.string() } } };
}

export const problems = {
  default: {
    description: "The request was refused.",
    content: { "application/problem+json": { schema: problemSchema } },
  },
};
