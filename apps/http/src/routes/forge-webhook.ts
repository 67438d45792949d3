import type { Service } from "@pawl/host/service";
import { readBody } from "../middleware/json-body.ts";
import { newRouter, problems, type Router } from "../router.ts";

/** A forge has no token. It signs the bytes that it sends, so they are read as they come. */
export function forgeWebhook(service: Service): Router {
  const router = newRouter();
  router.openapi(
    {
      method: "post",
      path: "/forge/webhook",
      operationId: "forgeWebhook",
      summary: "Take a forge's signed webhook as a reason to ship sooner",
      security: [],
      responses: { 204: { description: "Its signature is right." }, ...problems },
    },
    async (context) => {
      const body = await readBody(context, "Polling finds what the delivery was about.");
      service.hearForge({ header: (name) => context.req.header(name), body });
      return context.body(null, 204);
    },
  );
  return router;
}
