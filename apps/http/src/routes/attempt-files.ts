import { z } from "zod";
import { pictureType } from "../picture-type.ts";
import { Problem } from "../problem.ts";
import { newRouter, problems, text } from "../router.ts";
import { attemptParams } from "../schemas/requests.ts";

export const attemptFiles = newRouter();

for (const [what, operationId, summary] of [
  ["prompt", "getAttemptPrompt", "What the agent was told"],
  ["activity", "getAttemptActivity", "The last 200 things that the agent said and did"],
] as const) {
  attemptFiles.openapi(
    {
      method: "get",
      path: `/runs/{id}/tasks/{task}/attempts/{n}/${what}`,
      operationId,
      summary,
      request: { params: attemptParams },
      responses: {
        200: text("Empty if there is none yet, or it has been collected."),
        ...problems,
      },
    },
    async (context) => {
      const { id, task, n } = context.req.valid("param");
      const bytes = await context.var.view.files(id, task, n)[what]();
      return new Response(bytes ?? "", {
        headers: { "content-type": "text/plain; charset=utf-8" },
      });
    },
  );
}

attemptFiles.openapi(
  {
    method: "get",
    path: "/runs/{id}/tasks/{task}/attempts/{n}/artifact",
    operationId: "getArtifact",
    summary: "A screenshot, trace or report of one of the attempt's rungs",
    request: {
      params: attemptParams,
      query: z.strictObject({ name: z.string().describe("One of the attempt's `artifacts`.") }),
    },
    responses: {
      200: text("A picture as such, and anything else as a download.", "application/octet-stream"),
      ...problems,
    },
  },
  async (context) => {
    const { id, task, n } = context.req.valid("param");
    const bytes = await context.var.view
      .files(id, task, n)
      .artifact(context.req.valid("query").name);
    if (bytes === null)
      throw new Problem(
        404,
        "The attempt has no such artifact of 64 MB or less.",
        "The task's history lists them.",
      );
    return new Response(bytes, {
      headers: {
        "content-type": pictureType(bytes) ?? "application/octet-stream",
        "content-disposition": "attachment",
      },
    });
  },
);
