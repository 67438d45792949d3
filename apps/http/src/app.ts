import type { Service, ServiceLog } from "@pawl/host/service";
import type { Context, MiddlewareHandler } from "hono";
import { routePath } from "hono/route";
import { z } from "zod";
import manifest from "../../../package.json" with { type: "json" };
import { Metrics } from "./metrics.ts";
import { jsonBody } from "./middleware/json-body.ts";
import { checkOrigin } from "./middleware/origin.ts";
import { Failures, signIn } from "./middleware/sign-in.ts";
import { Problem, problemOf } from "./problem.ts";
import { json, newRouter, problems, text, type Env, type Router } from "./router.ts";
import { attemptFiles } from "./routes/attempt-files.ts";
import { dashboard } from "./routes/dashboard.ts";
import { events } from "./routes/events.ts";
import { forgeWebhook } from "./routes/forge-webhook.ts";
import { logs } from "./routes/logs.ts";
import { mending } from "./routes/mending.ts";
import { operations } from "./routes/operations.ts";
import { projects } from "./routes/projects.ts";
import { review } from "./routes/review.ts";
import { runs } from "./routes/runs.ts";
import { session } from "./routes/session.ts";
import { steering } from "./routes/steering.ts";
import { workers } from "./routes/workers.ts";
import { safeHeaders } from "./send-stream.ts";

export interface AppOptions {
  log: ServiceLog;
  /** Names, besides the machine's own, that it answers to. */
  hostNames: string[];
  /** Aborted when the server stops. */
  closing: AbortSignal;
}

export function createApp(service: Service, { log, hostNames, closing }: AppOptions): Router {
  const app = newRouter();
  const metrics = new Metrics(service);
  const failures = new Failures();
  const withToken = signIn(service, closing, "users", failures);

  app.use(observe(log, metrics), checkOrigin(hostNames));
  app.use("/metrics", withToken);
  app.use("/v1/worker/*", signIn(service, closing, "workers"));
  app.route("/v1/worker", workers);
  app.route("/v1", forgeWebhook(service));
  app.route("/v1", session(service, closing, failures));
  app.use("/v1/*", withToken, jsonBody);
  for (const routes of [
    projects,
    runs,
    review,
    events,
    logs,
    attemptFiles,
    steering,
    mending,
    operations,
  ])
    app.route("/v1", routes);
  addMonitoring(app, metrics);
  app.route("/", dashboard);

  app.notFound((context) => noRoute(app, context).toResponse());
  app.onError((error) => {
    const problem = problemOf(error);
    if (problem === null) log.error({ err: error }, "request failed");
    return (
      problem ?? new Problem(500, "A fault in Pawl.", "The server's log says where.")
    ).toResponse();
  });
  return app;
}

function addMonitoring(app: Router, metrics: Metrics): void {
  app.openapi(
    {
      method: "get",
      path: "/healthz",
      operationId: "health",
      summary: "Whether the server is up",
      security: [],
      responses: { 200: json("It is.", z.object({ status: z.literal("ok") })) },
    },
    (context) => context.json({ status: "ok" as const }, 200),
  );

  app.openapi(
    {
      method: "get",
      path: "/metrics",
      operationId: "metrics",
      summary: "Figures of the whole host, for Prometheus",
      responses: { 200: text("Prometheus text."), ...problems },
    },
    async (context) => {
      if (context.var.caller.project !== null)
        throw new Problem(
          403,
          "The metrics cover every project, but this token is limited to one.",
          "Make another with `pawl token create --read-only`.",
        );
      return new Response(await metrics.text(), {
        headers: { "content-type": "text/plain; version=0.0.4; charset=utf-8" },
      });
    },
  );

  app.openAPIRegistry.registerComponent("securitySchemes", "token", {
    type: "http",
    scheme: "bearer",
  });
  app.doc31("/openapi.json", {
    openapi: "3.1.0",
    info: { title: "Pawl", version: manifest.version },
    security: [{ token: [] }],
  });
}

/** Logs and counts each request. Only the route's pattern is logged, since the rest could hold secrets. */
function observe(log: ServiceLog, metrics: Metrics): MiddlewareHandler<Env> {
  return async (context, next) => {
    const startedAt = performance.now();
    const { outgoing } = context.env;
    for (const [name, value] of Object.entries(safeHeaders)) outgoing.setHeader(name, value);
    await next();
    const ms = Math.round(performance.now() - startedAt);
    const status = outgoing.headersSent ? outgoing.statusCode : context.res.status;
    const request = { method: context.req.method, route: routePath(context, -1), status };
    metrics.countRequest(request, ms);
    // Workers and dashboards ask often, so their requests are logged only if they fail.
    const isRoutine = request.method === "GET" || request.route.startsWith("/v1/worker/jobs/");
    if (!isRoutine || status >= 400)
      log.info(
        { ...request, ms, token: context.get("caller")?.id, worker: context.get("worker") },
        "request",
      );
  };
}

function noRoute(app: Router, { req: { method, path } }: Context<Env>): Problem {
  const allowed = ["GET", "POST"].filter((each) =>
    app.router.match(each, path)[0].some(([[, route]]) => route.method === each),
  );
  const cure = "/openapi.json lists the routes.";
  if (allowed.length === 0) return new Problem(404, "There is no such route.", cure);
  return new Problem(405, `This route does not take ${method}.`, cure, {
    allow: allowed.join(", "),
  });
}
