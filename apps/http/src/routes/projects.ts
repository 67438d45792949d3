import { z } from "zod";
import { body, json, newRouter, problems } from "../router.ts";
import { emptySchema, idempotencySchema, newPlanSchema, pageSchema } from "../schemas/requests.ts";
import {
  basesSchema,
  planFilesSchema,
  planSchema,
  projectPageSchema,
} from "../schemas/responses.ts";

export const projects = newRouter();

projects.openapi(
  {
    method: "get",
    path: "/projects",
    operationId: "listProjects",
    summary: "List the registered projects, by name",
    request: { query: pageSchema },
    responses: { 200: json("A page of projects.", projectPageSchema), ...problems },
  },
  (context) => {
    const { limit, cursor = "" } = context.req.valid("query");
    const rest = context.var.view.projects().filter(({ name }) => name > cursor);
    const page = rest.slice(0, limit);
    return context.json(
      { projects: page, next: rest.length > limit ? (page.at(-1)?.name ?? null) : null },
      200,
    );
  },
);

projects.openapi(
  {
    method: "post",
    path: "/plans",
    operationId: "proposePlan",
    summary: "Have an agent split a spec into tasks, to read before a run starts",
    request: { headers: idempotencySchema, body: body(newPlanSchema) },
    responses: {
      202: json("The plan, which has no tasks while it is `planning`.", planSchema),
      ...problems,
    },
  },
  (context) => {
    const key = context.req.valid("header")["idempotency-key"];
    const plan = context.var.view.propose(context.req.valid("json"), key);
    return context.json(plan, 202, { location: `/v1/plans/${plan.id}` });
  },
);

projects.openapi(
  {
    method: "get",
    path: "/plans/{id}",
    operationId: "getPlan",
    summary: "The proposed tasks",
    request: { params: z.object({ id: z.string() }) },
    responses: {
      200: json("Once it is `ready`, its id can start a run.", planSchema),
      ...problems,
    },
  },
  (context) => context.json(context.var.view.proposal(context.req.valid("param").id), 200),
);

projects.openapi(
  {
    method: "get",
    path: "/projects/{name}/plans",
    operationId: "listPlanFiles",
    summary: "The task files in a project's checkout",
    request: { params: z.object({ name: z.string() }) },
    responses: { 200: json("Their paths; at most 100.", planFilesSchema), ...problems },
  },
  async (context) =>
    context.json({ plans: await context.var.view.planFiles(context.req.valid("param").name) }, 200),
);

projects.openapi(
  {
    method: "post",
    path: "/plans/{id}/cancel",
    operationId: "cancelPlan",
    summary: "Stop the agent that is planning",
    request: { params: z.object({ id: z.string() }), body: body(emptySchema) },
    responses: { 200: json("It is `cancelled`, unless it had ended.", planSchema), ...problems },
  },
  (context) => context.json(context.var.view.cancelProposal(context.req.valid("param").id), 200),
);

projects.openapi(
  {
    method: "get",
    path: "/projects/{name}/bases",
    operationId: "listBases",
    summary: "The branches that a run can be cut from",
    request: { params: z.object({ name: z.string() }) },
    responses: { 200: json("At most 1,000.", basesSchema), ...problems },
  },
  async (context) =>
    context.json(await context.var.view.bases(context.req.valid("param").name), 200),
);
