import { asConflict } from "../problem.ts";
import { body, json, newRouter, problems } from "../router.ts";
import {
  doneSchema,
  idempotencySchema,
  newTaskSchema,
  retryManySchema,
  runParams,
  taskParams,
  undoSchema,
} from "../schemas/requests.ts";
import {
  failuresSchema,
  handedInSchema,
  runSchema,
  taskSchema,
  undoneSchema,
} from "../schemas/responses.ts";

/** Adding work, taking it back, and dealing with what is stuck. */
export const mending = newRouter();

const added = { 201: json("The new task.", taskSchema), ...problems };

mending.openapi(
  {
    method: "post",
    path: "/runs/{id}/tasks",
    operationId: "addTask",
    summary: "Add a task to the run",
    request: { params: runParams, headers: idempotencySchema, body: body(newTaskSchema) },
    responses: added,
  },
  async (context) => {
    const { view, service } = context.var;
    const which = view.select(context.req.valid("param").id);
    const task = {
      ...context.req.valid("json"),
      key: context.req.valid("header")["idempotency-key"],
    };
    return context.json(await service.host.addTask(which, task).catch(asConflict), 201);
  },
);

mending.openapi(
  {
    method: "post",
    path: "/runs/{id}/tasks/{task}/revise",
    operationId: "revise",
    summary: "Add a follow-up to a task that has landed",
    request: { params: taskParams, headers: idempotencySchema, body: body(newTaskSchema) },
    responses: added,
  },
  async (context) => {
    const { view, service } = context.var;
    const { id, task: revises } = context.req.valid("param");
    const task = {
      ...context.req.valid("json"),
      revises,
      key: context.req.valid("header")["idempotency-key"],
    };
    return context.json(
      await service.host.addTask(view.select(id, revises), task).catch(asConflict),
      201,
    );
  },
);

mending.openapi(
  {
    method: "post",
    path: "/runs/{id}/tasks/{task}/undo",
    operationId: "undo",
    summary: "Land a verified revert of a task, and reopen or skip it",
    request: { params: taskParams, body: body(undoSchema) },
    responses: {
      200: json("The revert has landed, or has become a task.", undoneSchema),
      ...problems,
    },
  },
  async (context) => {
    const { view, service } = context.var;
    const { id, task } = context.req.valid("param");
    const order = { kind: "undo", task, ...context.req.valid("json") } as const;
    const { result } = service.operations.begin(view.select(id, task), order);
    return context.json(await result.catch(asConflict), 200);
  },
);

mending.openapi(
  {
    method: "post",
    path: "/runs/{id}/tasks/{task}/done",
    operationId: "done",
    summary:
      "Verify and land a task with no agent: its open folder, an attempt's change or the tip",
    request: { params: taskParams, body: body(doneSchema) },
    responses: { 200: json("It has landed, or is red.", handedInSchema), ...problems },
  },
  async (context) => {
    const { view, service, whileAllowed } = context.var;
    const { id, task: taskId } = context.req.valid("param");
    const request = {
      ...view.select(id, taskId),
      ...context.req.valid("json"),
      taskId,
      signal: whileAllowed(),
    };
    return context.json(await service.host.done(request).catch(asConflict), 200);
  },
);

mending.openapi(
  {
    method: "get",
    path: "/runs/{id}/failures",
    operationId: "failures",
    summary: "The blocked tasks, grouped by cause",
    request: { params: runParams },
    responses: { 200: json("The groups.", failuresSchema), ...problems },
  },
  async (context) => {
    const { view, service } = context.var;
    return context.json(
      await service.host.failures(view.select(context.req.valid("param").id)),
      200,
    );
  },
);

mending.openapi(
  {
    method: "post",
    path: "/runs/{id}/retry",
    operationId: "retryMany",
    summary: "Give a group of failures, or every blocked task, fresh attempts",
    request: { params: runParams, body: body(retryManySchema) },
    responses: { 200: json("The run, once this has taken effect.", runSchema), ...problems },
  },
  async (context) => {
    const { view, service } = context.var;
    const { group, text: hint } = context.req.valid("json");
    const which = view.select(context.req.valid("param").id);
    const { run } = await service.host.retryMany(which, { group, hint }).catch(asConflict);
    return context.json(run, 200);
  },
);
