import { randomBytes } from "node:crypto";
import { existsSync, linkSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { PawlError } from "@pawl/errors";
import { newMarker, supervise } from "@pawl/process";
import { Webhook } from "standardwebhooks";
import type { Parts } from "../parts.ts";
import type { Delivery } from "../store/outbox.ts";
import type { News } from "./news.ts";
import { post } from "./post.ts";

export const deliveryTimeoutMs = 10_000;

/** One try. Gives what went wrong, with no secret in it, or null once the hook has the news. */
export async function deliver(
  parts: Parts,
  delivery: Delivery,
  signal: AbortSignal,
): Promise<string | null> {
  const { id, runId, hook } = delivery;
  if ("issue" in hook)
    return (await import("../trackers/comment.ts")).updateComment(parts, runId, hook.issue, signal);
  const news = delivery.news as News;
  if ("command" in hook) return notify(parts, hook, news, signal);

  const url = new URL(hook.url);
  // The rest of a chat service's address is its password.
  const { origin } = url;
  const body = JSON.stringify(hook.format === "slack" ? { text: slackText(news.text) } : news);
  const now = new Date(parts.clock());
  const cutOff = new AbortController();
  const end = (): void => cutOff.abort(new Error("no answer in time"));
  const timer = setTimeout(end, deliveryTimeoutMs);
  signal.addEventListener("abort", end);
  try {
    const headers = {
      "content-type": "application/json",
      "webhook-id": id,
      "webhook-timestamp": String(Math.floor(now.getTime() / 1000)),
      "webhook-signature": signer(parts).sign(id, now, body),
    };
    const status = await post(url, { headers, body, signal: cutOff.signal }, parts.env);
    return status >= 200 && status < 300 ? null : `${origin} answered ${status}`;
  } catch (error) {
    const { cause, message } = error as Error;
    return `${origin}: ${(cause as NodeJS.ErrnoException | undefined)?.code ?? message}`;
  } finally {
    clearTimeout(timer);
    signal.removeEventListener("abort", end);
  }
}

/** With `$PAWL_WEBHOOK_SECRET`, or else one that is made once and kept in the Pawl home. */
export function signer({ env, home }: Parts): Webhook {
  const file = home.webhookSecret;
  if (!env.PAWL_WEBHOOK_SECRET && !existsSync(file)) makeSecret(file);
  try {
    return new Webhook(env.PAWL_WEBHOOK_SECRET || readFileSync(file, "utf8").trim());
  } catch (cause) {
    throw new PawlError(
      "usage",
      `${env.PAWL_WEBHOOK_SECRET ? "PAWL_WEBHOOK_SECRET" : file} does not hold a webhook secret.`,
      "Make one with `echo whsec_$(openssl rand -base64 32)`.",
      { cause },
    );
  }
}

/** Linked into place, so that of two processes that race, both sign with the winner's. */
function makeSecret(file: string): void {
  const draft = `${file}.${process.pid}`;
  writeFileSync(draft, `whsec_${randomBytes(32).toString("base64")}\n`, {
    mode: 0o600,
    flush: true,
  });
  try {
    linkSync(draft, file);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
  } finally {
    rmSync(draft);
  }
}

async function notify(
  { env: { PAWL_TOKEN: _token, PAWL_FORGE_WEBHOOK_SECRET: _secret, ...env }, home }: Parts,
  { command, cwd }: { command: string; cwd: string },
  news: News,
  signal: AbortSignal,
): Promise<string | null> {
  const logFile = path.join(home.logs(news.data.id), "notify.log");
  mkdirSync(path.dirname(logFile), { recursive: true });
  const { ending } = await supervise({
    command: ["sh", "-c", command],
    cwd,
    env: { ...env, PAWL_RUN_ID: news.data.id, PAWL_EVENT: news.type, PAWL_MESSAGE: news.text },
    input: `${JSON.stringify(news)}\n`,
    supervision: { marker: newMarker(), logFile, signal, timeoutMs: deliveryTimeoutMs },
  });
  return ending.kind === "exited" && ending.code === 0 ? null : `notify failed; see ${logFile}`;
}

/** Unescaped, an agent's `<!channel>` would call everyone. */
function slackText(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
}
