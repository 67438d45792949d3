import { z } from "zod";
import { Problem } from "../problem.ts";
import { body, json, newRouter, problems, text } from "../router.ts";
import {
  idempotencySchema,
  newRunSchema,
  pageSchema,
  runParams,
  taskParams,
  attemptParams,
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
    summary: "Whether the run branch has been merged, by Pawl or by hand",
    request: { params: runParams },
    responses: { 200: json("As git has it now.", mergeStateSchema), ...problems },
  },
  async (context) => {
    const { view, service } = context.var;
    const into = await service.host.mergedInto(view.select(context.req.valid("param").id));
    return context.json({ into }, 200);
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

runs.openapi(
  {
    method: "get",
    path: "/runs/{id}/diff",
    operationId: "getDiff",
    summary: "All that the run branch adds, or one task's commit",
    request: { params: runParams, query: z.strictObject({ task: z.string().optional() }) },
    responses: { 200: text("A patch."), ...problems },
  },
  async (context) => {
    const { view, service } = context.var;
    const { task } = context.req.valid("query");
    return patch(
      (await service.host.diff(view.select(context.req.valid("param").id, task), task)).patch,
    );
  },
);

runs.openapi(
  {
    method: "get",
    path: "/runs/{id}/tasks/{task}/attempts/{n}/diff",
    operationId: "getAttemptDiff",
    summary: "What one attempt changed, whether or not it landed",
    request: { params: attemptParams },
    responses: {
      200: text("A patch; empty if it changed nothing, or has been collected."),
      ...problems,
    },
  },
  async (context) => {
    const { id, task, n } = context.req.valid("param");
    const { view, service } = context.var;
    view.assertAttempt(id, task, n);
    const { history } = await service.host.task(view.select(id), task);
    return patch(history.find(({ attempt }) => attempt === n)?.diff?.patch ?? Buffer.alloc(0));
  },
);

function patch(bytes: Buffer): Response {
  return new Response(bytes, { headers: { "content-type": "text/plain; charset=utf-8" } });
}
