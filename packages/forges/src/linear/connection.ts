import { tryOr } from "@pawl/errors";
import type { Environment } from "@pawl/process";
import { Api } from "../http/api.ts";
import { type Answer, transportFor } from "../http/transport.ts";
import { under } from "../port/names.ts";
import { addressIn, required } from "../tracker/variables.ts";

export type Ask = <Data>(query: string, variables?: object) => Promise<Data>;

const hosted = "https://api.linear.app";
const statuses: Record<string, number> = {
  RATELIMITED: 429,
  AUTHENTICATION_ERROR: 401,
  FORBIDDEN: 403,
  INTERNAL_ERROR: 500,
  INTERNAL_SERVER_ERROR: 500,
};

export function connect(env: Environment, signal?: AbortSignal): Ask {
  const cure = "Set it to a personal API key from Linear's settings, under Security & access.";
  const token = required(env, "LINEAR_API_KEY", cure);
  const url = addressIn("LINEAR_API_URL", env.LINEAR_API_URL?.trim() || hosted, hosted);
  const transport = transportFor(env);
  const api = new Api({
    title: "Linear",
    url: under(url, "").replace(/(\/graphql)?\/$/, ""),
    // Only a token from OAuth is a bearer's.
    headers: { authorization: token.startsWith("lin_oauth_") ? `Bearer ${token}` : token },
    token,
    tokenSource: "LINEAR_API_KEY",
    rights: "the permissions Read and Write",
    pageSize: {},
    transport: async (...request) => withUsualStatus(await transport(...request)),
    signal,
  });
  return async <Data>(query: string, variables = {}) => {
    const body = { query, variables };
    const reply = query.startsWith("mutation")
      ? api.write<{ data: Data }>("POST", "graphql", body)
      : api.query<{ data: Data }>("graphql", body);
    return (await reply).data;
  };
}

/** Linear gives nearly every failure as a 400 or a 200, and says in the body what it is. */
function withUsualStatus(answer: Answer): Answer {
  type Reply = { errors?: { message?: string; extensions?: { code?: string } }[] };
  const error = tryOr(undefined, () => (JSON.parse(answer.text) as Reply).errors?.[0]);
  if (error === undefined || ![200, 400].includes(answer.status)) return answer;
  const isMissing = error.message?.startsWith("Entity not found");
  const status = statuses[error.extensions?.code ?? ""] ?? (isMissing ? 404 : 400);
  const seconds = status === 429 ? secondsToWait(answer.headers) : null;
  const headers = seconds === null ? answer.headers : new Headers({ "retry-after": `${seconds}` });
  return { ...answer, status, headers };
}

/** It counts three things, each with an end in milliseconds since the epoch. */
function secondsToWait(headers: Answer["headers"]): number | null {
  const limit = (name: string): string | null => headers.get(`x-ratelimit-${name}`);
  const spent = ["requests", "endpoint-requests"].find((it) => limit(`${it}-remaining`) === "0");
  const end = Number(limit(`${spent ?? "complexity"}-reset`) ?? limit("requests-reset"));
  return end > 0 ? Math.max(0, Math.ceil((end - Date.now()) / 1000)) : null;
}
