import { createHmac } from "node:crypto";
import { expect, test } from "vitest";
import { verifyWebhook } from "../src/webhook.ts";

const repository = { name: "acme/shop", url: "https://git.example/acme/shop" };
const hub = JSON.stringify({
  repository: { full_name: repository.name, html_url: repository.url },
});
const lab = JSON.stringify({
  project: { path_with_namespace: repository.name, web_url: repository.url },
});
const form = new URLSearchParams({ payload: hub }).toString();
const sign = (body: string, secret = "hush") =>
  createHmac("sha256", secret).update(body).digest("hex");
const verify = (body: string, headers: Record<string, string>, secret = "hush") =>
  verifyWebhook({ header: (name) => headers[name], body: Buffer.from(body) }, secret);

test.each([
  ["github", hub, { "x-hub-signature-256": `sha256=${sign(hub)}` }],
  ["github", form, { "x-hub-signature-256": `sha256=${sign(form)}` }],
  ["gitea", hub, { "x-hub-signature-256": `sha256=${sign(hub)}`, "x-gitea-signature": sign(hub) }],
  ["gitlab", lab, { "x-gitlab-token": "hush" }],
])("a delivery from %s names its repository", (kind, body, headers) => {
  expect(verify(body, headers)).toEqual({ kind, repository });
  expect(verify(body, headers, "other")).toBeNull();
});

test("a changed body, no signature and an empty secret are all refused", () => {
  expect(verify(`${hub} `, { "x-gitea-signature": sign(hub) })).toBeNull();
  expect(verify(hub, {})).toBeNull();
  expect(verify(hub, {}, "")).toBeNull();
  expect(verify("[", { "x-gitea-signature": sign("[") })?.repository).toBeNull();
});
