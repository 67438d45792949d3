import { z } from "zod";
import { body, json, newRouter, problems } from "../router.ts";
import { newOperationSchema, runParams } from "../schemas/requests.ts";
import { operationSchema } from "../schemas/responses.ts";

/** The slow commands, for a caller that does not want to hold a connection meanwhile. */
export const operations = newRouter();

operations.openapi(
  {
    method: "post",
    path: "/runs/{id}/operations",
    operationId: "beginOperation",
    summary: "Begin a merge, a sync, an undo or a pass of shipping, and do not wait for it",
    request: { params: runParams, body: body(newOperationSchema) },
    responses: { 202: json("It has begun.", operationSchema), ...problems },
  },
  (context) => {
    const { view, service } = context.var;
    const order = context.req.valid("json");
    const task = order.kind === "undo" ? order.task : undefined;
    const which = view.select(context.req.valid("param").id, task);
    return context.json(service.operations.begin(which, order).operation, 202);
  },
);

operations.openapi(
  {
    method: "get",
    path: "/runs/{id}/operations",
    operationId: "listOperations",
    summary: "The run's operations that are under way, and the last of each kind",
    request: { params: runParams },
    responses: {
      200: json(
        "Those since the server started, the oldest first.",
        z.object({ operations: z.array(operationSchema) }),
      ),
      ...problems,
    },
  },
  (context) => {
    const { view, service } = context.var;
    const { id } = context.req.valid("param");
    view.select(id);
    return context.json({ operations: service.operations.of(id) }, 200);
  },
);
