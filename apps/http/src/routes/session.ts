import type { Service } from "@pawl/host/service";
import { z } from "zod";
import { jsonBody } from "../middleware/json-body.ts";
import { signIn, type Failures } from "../middleware/sign-in.ts";
import { body, json, newRouter, problems, type Router } from "../router.ts";
import { emptySchema } from "../schemas/requests.ts";

const callerSchema = z
  .object({
    readOnly: z.boolean(),
    project: z.string().nullable().describe("Null if it sees every project."),
  })
  .meta({ id: "Caller" });

const sessionSchema = z.object({ token: z.string() }).meta({ id: "Session" });

/** Signing in with a link's code, and out again. */
export function session(service: Service, closing: AbortSignal, failures: Failures): Router {
  const routes = newRouter();
  const withToken = signIn(service, closing, "any-user", failures);
  routes.use("/sign-in", jsonBody);
  routes.use("/sign-out", withToken, jsonBody);
  routes.use("/me", withToken);

  routes.openapi(
    {
      method: "post",
      path: "/sign-in",
      operationId: "signIn",
      summary: "Exchange the code of a link for a token that lasts seven days",
      security: [],
      request: { body: body(z.strictObject({ code: z.string().max(200) })) },
      responses: { 200: json("The code is used up.", sessionSchema), ...problems },
    },
    (context) => {
      const redeemed = service.host.tokens.redeem(context.req.valid("json").code);
      if (redeemed) return context.json({ token: redeemed.token }, 200);
      throw failures.refuse(
        context,
        "The link has been used or revoked, or has expired.",
        "`pawl dashboard` prints a new one.",
      );
    },
  );

  routes.openapi(
    {
      method: "post",
      path: "/sign-out",
      operationId: "signOut",
      summary: "Revoke the token, if it came from a link",
      request: { body: body(emptySchema) },
      responses: { 200: json("Any other token stays valid.", emptySchema), ...problems },
    },
    (context) => {
      const { id, expiresAt } = context.var.caller;
      if (expiresAt !== null) service.host.tokens.revoke(id);
      return context.json({}, 200);
    },
  );

  routes.openapi(
    {
      method: "get",
      path: "/me",
      operationId: "getCaller",
      summary: "What the token may do",
      responses: { 200: json("It is valid.", callerSchema), ...problems },
    },
    (context) => {
      const { access, project } = context.var.caller;
      return context.json({ readOnly: access === "read", project }, 200);
    },
  );
  return routes;
}
