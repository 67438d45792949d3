import { z } from "zod";
import { Problem } from "../problem.ts";
import { body, json, newRouter, problems } from "../router.ts";
import {
  idempotencySchema,
  newRunSchema,
  pageSchema,
  runParams,
  taskParams,
} from "../schemas/requests.ts";
import {
  mergeStateSchema,
  runPageSchema,
  runSchema,
  taskReportSchema,
} from "../schemas/responses.ts";

export const runs = newRouter();

runs.openapi(
  {
    method: "post",
    path: "/runs",
    operationId: "startRun",
    summary: "Start a run",
    request: { headers: idempotencySchema, body: body(newRunSchema) },
    responses: { 202: json("The run, which is stored and will start.", runSchema), ...problems },
  },
  async (context) => {
    const key = context.req.valid("header")["idempotency-key"];
    const run = await context.var.view.submit(context.req.valid("json"), key);
    return context.json(run, 202, { location: `/v1/runs/${run.id}` });
  },
);

runs.openapi(
  {
    method: "get",
    path: "/runs",
    operationId: "listRuns",
    summary: "List runs, the newest first",
    request: { query: pageSchema.extend({ project: z.string().optional() }) },
    responses: { 200: json("A page of runs.", runPageSchema), ...problems },
  },
  (context) => {
    const { cursor, ...filter } = context.req.valid("query");
    if (cursor !== undefined && !/^\d{1,15}$/.test(cursor))
      throw new Problem(
        400,
        "The cursor does not come from this list.",
        "Pass the `next` of the page before.",
      );
    const page = context.var.view.runs({
      ...filter,
      before: cursor === undefined ? undefined : Number(cursor),
    });
    return context.json({ runs: page.runs, next: page.next?.toString() ?? null }, 200);
  },
);

runs.openapi(
  {
    method: "get",
    path: "/runs/{id}",
    operationId: "getRun",
    summary: "A run's status",
    request: { params: runParams },
    responses: { 200: json("As `pawl status --json`.", runSchema), ...problems },
  },
  (context) => context.json(context.var.view.status(context.req.valid("param").id), 200),
);

runs.openapi(
  {
    method: "get",
    path: "/runs/{id}/merge",
    operationId: "getMergeState",
    summary: "Whether the run branch has been merged, and where a merge would go",
    request: { params: runParams },
    responses: { 200: json("As git has it now.", mergeStateSchema), ...problems },
  },
  async (context) => {
    const { view, service } = context.var;
    const which = view.select(context.req.valid("param").id);
    return context.json(await service.host.mergeState(which), 200);
  },
);

runs.openapi(
  {
    method: "get",
    path: "/runs/{id}/tasks/{task}",
    operationId: "getTask",
    summary: "A task, attempt by attempt",
    request: { params: taskParams },
    responses: { 200: json("The task and its history.", taskReportSchema), ...problems },
  },
  async (context) => {
    const { id, task } = context.req.valid("param");
    const { view, service } = context.var;
    const report = await service.host.task(view.select(id, task), task);
    const history = report.history.map(async ({ diff, ...attempt }) => ({
      ...attempt,
      files: diff?.files ?? [],
      artifacts: await view.files(id, task, attempt.attempt).artifacts(),
      logs: await view.log(id, task, attempt.attempt).log.parts(),
    }));
    return context.json({ ...report, history: await Promise.all(history) }, 200);
  },
);
