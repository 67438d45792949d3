import type { Diff } from "@pawl/host";
import type { Context } from "hono";
import { z } from "zod";
import { pictureType } from "../picture-type.ts";
import { Problem } from "../problem.ts";
import { json, newRouter, problems, text, type Env } from "../router.ts";
import { attemptParams, runParams } from "../schemas/requests.ts";
import { commitSchema } from "../schemas/responses.ts";
import { sendStream } from "../send-stream.ts";

/** What the run has changed. */
export const review = newRouter();

const objectId = z.string().regex(/^[0-9a-f]{7,64}$/, "the id of a git object");

review.openapi(
  {
    method: "get",
    path: "/runs/{id}/commits",
    operationId: "listCommits",
    summary: "Every commit of the run branch, whoever made it",
    request: { params: runParams },
    responses: {
      200: json("In the order in which they landed.", z.object({ commits: z.array(commitSchema) })),
      ...problems,
    },
  },
  async (context) => {
    const commits = await context.var.view.review(context.req.valid("param").id).commits();
    return context.json({ commits }, 200);
  },
);

review.openapi(
  {
    method: "get",
    path: "/runs/{id}/commits/{commit}/diff",
    operationId: "getCommitDiff",
    summary: "One of those commits. Of a merge of the base, what git did not do by itself",
    request: { params: runParams.extend({ commit: objectId }) },
    responses: { 200: text("A patch."), ...problems },
  },
  async (context) => {
    const { id, commit } = context.req.valid("param");
    const diff = await context.var.view.review(id).diff(commit);
    if (diff) return sendPatch(context, diff);
    throw new Problem(404, `The run branch has no commit ${commit}.`, "Its commits are listed.");
  },
);

review.openapi(
  {
    method: "get",
    path: "/runs/{id}/pictures/{blob}",
    operationId: "getPicture",
    summary: "A picture in the repository, by the id in a patch's `index` line",
    request: { params: runParams.extend({ blob: objectId }) },
    responses: { 200: text("A PNG, JPEG, GIF or WebP.", "application/octet-stream"), ...problems },
  },
  async (context) => {
    const { id, blob } = context.req.valid("param");
    const bytes = await context.var.view.review(id).blob(blob);
    const type = bytes && pictureType(bytes);
    if (type) return new Response(bytes, { headers: { "content-type": type } });
    throw new Problem(
      404,
      "That is no PNG, JPEG, GIF or WebP of 16 MB or less.",
      "Look at the file on the run branch.",
    );
  },
);

review.openapi(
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
    const which = view.select(context.req.valid("param").id, task);
    return sendPatch(context, await service.host.diff(which, task));
  },
);

review.openapi(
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
    return sendPatch(context, history.find(({ attempt }) => attempt === n)?.diff);
  },
);

function sendPatch(context: Context<Env>, diff: Diff | null | undefined): Promise<Response> {
  const headers = { "content-type": "text/plain; charset=utf-8" };
  // A patch cannot be taken up in the middle, and its reader may be a pager.
  return sendStream(context, { headers, patienceMs: 60 * 60_000 }, () => diff?.patch() ?? []);
}
