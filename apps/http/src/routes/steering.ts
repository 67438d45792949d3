import type { Steering, RunStatus } from "@pawl/host";
import type { Context } from "hono";
import { asConflict } from "../problem.ts";
import { body, json, newRouter, problems, type Env } from "../router.ts";
import {
  emptySchema,
  mergeSchema,
  pullRequestOptionsSchema,
  resumeSchema,
  retrySchema,
  runParams,
  shipOptionsSchema,
  skipSchema,
  taskParams,
  textSchema,
} from "../schemas/requests.ts";
import {
  mergedSchema,
  pullRequestSchema,
  runSchema,
  shippedSchema,
  syncedSchema,
} from "../schemas/responses.ts";

export const steering = newRouter();

const responses = { 200: json("The run, once this has taken effect.", runSchema), ...problems };

for (const [kind, summary] of [
  ["pause", "Stop after the attempts in flight"],
  ["cancel", "Stop now; the work so far is kept"],
] as const) {
  steering.openapi(
    {
      method: "post",
      path: `/runs/{id}/${kind}`,
      operationId: kind,
      summary,
      request: { params: runParams, body: body(emptySchema) },
      responses,
    },
    async (context) =>
      context.json(await send(context, context.req.valid("param").id, { kind }), 200),
  );
}

steering.openapi(
  {
    method: "post",
    path: "/runs/{id}/resume",
    operationId: "resume",
    summary: "Carry the run on, or call off a pause",
    request: { params: runParams, body: body(resumeSchema) },
    responses,
  },
  async (context) => {
    const { options = {} } = context.req.valid("json");
    return context.json(
      await context.var.view.resume(context.req.valid("param").id, options).catch(asConflict),
      200,
    );
  },
);

steering.openapi(
  {
    method: "post",
    path: "/runs/{id}/steer",
    operationId: "steer",
    summary: "Add a message to every later prompt",
    request: { params: runParams, body: body(textSchema) },
    responses,
  },
  async (context) => {
    const command = { kind: "steer", ...context.req.valid("json") } as const;
    return context.json(await send(context, context.req.valid("param").id, command), 200);
  },
);

steering.openapi(
  {
    method: "post",
    path: "/runs/{id}/tasks/{task}/answer",
    operationId: "answer",
    summary: "Answer a blocked task, which then goes on",
    request: { params: taskParams, body: body(textSchema) },
    responses,
  },
  async (context) => {
    const { id, task: taskId } = context.req.valid("param");
    return context.json(
      await send(context, id, { kind: "answer", taskId, ...context.req.valid("json") }),
      200,
    );
  },
);

steering.openapi(
  {
    method: "post",
    path: "/runs/{id}/tasks/{task}/retry",
    operationId: "retry",
    summary: "Give a blocked or skipped task fresh attempts",
    request: { params: taskParams, body: body(retrySchema) },
    responses,
  },
  async (context) => {
    const { id, task: taskId } = context.req.valid("param");
    const { text: hint, ...how } = context.req.valid("json");
    return context.json(await send(context, id, { kind: "retry", taskId, hint, ...how }), 200);
  },
);

steering.openapi(
  {
    method: "post",
    path: "/runs/{id}/tasks/{task}/skip",
    operationId: "skip",
    summary: "Leave a task out; those that depend on it go on",
    request: { params: taskParams, body: body(skipSchema) },
    responses,
  },
  async (context) => {
    const { id, task: taskId } = context.req.valid("param");
    return context.json(await send(context, id, { kind: "skip", taskId }), 200);
  },
);

steering.openapi(
  {
    method: "post",
    path: "/runs/{id}/sync",
    operationId: "sync",
    summary: "Merge the base into the run branch",
    request: { params: runParams, body: body(emptySchema) },
    responses: { 200: json("It has landed, or has become a task.", syncedSchema), ...problems },
  },
  async (context) => {
    const { view, service } = context.var;
    const which = view.select(context.req.valid("param").id);
    const { result } = service.operations.begin(which, { kind: "sync" });
    return context.json(await result.catch(asConflict), 200);
  },
);

steering.openapi(
  {
    method: "post",
    path: "/runs/{id}/merge",
    operationId: "merge",
    summary: "Bring the run branch into the branch that the project's checkout is on",
    request: { params: runParams, body: body(mergeSchema) },
    responses: {
      200: json("It has been merged, and verified if that made a new commit.", mergedSchema),
      ...problems,
    },
  },
  async (context) => {
    const { view, service } = context.var;
    const order = { kind: "merge", ...context.req.valid("json") } as const;
    const { result } = service.operations.begin(view.select(context.req.valid("param").id), order);
    return context.json(await result.catch(asConflict), 200);
  },
);

steering.openapi(
  {
    method: "post",
    path: "/runs/{id}/pr",
    operationId: "pullRequest",
    summary: "Push the run branch, and open or update its pull request",
    request: { params: runParams, body: body(pullRequestOptionsSchema) },
    responses: { 200: json("What was done.", pullRequestSchema), ...problems },
  },
  async (context) => {
    const { view, service, whileAllowed } = context.var;
    const request = {
      ...view.select(context.req.valid("param").id),
      ...context.req.valid("json"),
      signal: whileAllowed(),
    };
    return context.json(await service.host.pullRequest(request).catch(asConflict), 200);
  },
);

steering.openapi(
  {
    method: "post",
    path: "/runs/{id}/ship",
    operationId: "ship",
    summary: "Read the forge, carry out what it asks, and open the slices that may open",
    request: { params: runParams, body: body(shipOptionsSchema) },
    responses: { 200: json("The slices after this pass.", shippedSchema), ...problems },
  },
  async (context) => {
    const { view, service } = context.var;
    const request = { ...view.select(context.req.valid("param").id), ...context.req.valid("json") };
    return context.json(await service.ship(request).catch(asConflict), 200);
  },
);

function send(
  { var: { view, service } }: Context<Env>,
  id: string,
  command: Steering,
): Promise<RunStatus> {
  const which = view.select(id, "taskId" in command ? command.taskId : undefined);
  return service.host.command(which, command).catch(asConflict);
}
