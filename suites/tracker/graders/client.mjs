import assert from "node:assert/strict";
import { createHmac, randomUUID } from "node:crypto";
import { once } from "node:events";
import { request } from "node:http";
import { text } from "node:stream/consumers";
import { ensureServer, killServer, port, secret } from "./server.mjs";

const codes = {
  400: "invalid",
  401: "unauthorized",
  403: "forbidden",
  404: "not_found",
  409: "conflict",
};

/** Sends a request such as "GET /me". A body that is a string goes as it is. */
export async function send(line, body, token) {
  await ensureServer();
  const [method, path] = line.split(" ");
  const headers = {
    ...(token && { authorization: `Bearer ${token}` }),
    ...(body !== undefined && { "content-type": "application/json" }),
  };
  const signal = AbortSignal.timeout(10_000);
  const sent = request({ host: "127.0.0.1", port, method, path, headers, signal, agent: false });
  sent.end(typeof body === "string" ? body : JSON.stringify(body));
  const [response] = await once(sent, "response").catch(async (error) => {
    // The server hangs or is on its way down. The next check gets a new one.
    await killServer();
    throw error;
  });
  const raw = await text(response);
  return {
    status: response.statusCode,
    type: response.headers["content-type"],
    body: raw === "" ? undefined : JSON.parse(raw),
  };
}

/** A function that sends a request with this token, demands a status and returns the body. */
export const caller = (token) => async (status, line, body) => {
  const response = await send(line, body, token);
  assert.equal(
    response.status,
    status,
    `${line} ${JSON.stringify(body) ?? ""}: ${response.status}, not ${status}`,
  );
  if (status >= 400) assert.equal(response.body?.error?.code, codes[status]);
  return response.body;
};

export const anyone = caller();

export const newAccount = () => ({
  email: `${randomUUID()}@example.com`,
  name: "Test User",
  password: randomUUID(),
});

export async function signUp() {
  const account = newAccount();
  const user = await anyone(201, "POST /auth/register", account);
  const { token } = await anyone(200, "POST /auth/login", account);
  return { id: user.id, user, account, token, call: caller(token) };
}

/** A new user's project. `at` is its path, and `addTask` creates a task in it. */
export async function newProject() {
  const owner = await signUp();
  const project = await owner.call(201, "POST /projects", { name: "Garden", description: "Beds" });
  const at = `/projects/${project.id}`;
  return {
    owner,
    call: owner.call,
    project,
    at,
    addTask: (fields) => owner.call(201, `POST ${at}/tasks`, { title: "Dig", ...fields }),
    addMember: async () => {
      const member = await signUp();
      await owner.call(200, `POST ${at}/members`, { userId: member.id });
      return member;
    },
    titles: async (query) => {
      const { items } = await owner.call(200, `GET ${at}/tasks?${query}`);
      return items.map(({ title }) => title);
    },
  };
}

/** The object has a string id, the time of its creation, and exactly these other fields. */
export function assertCreated({ id, createdAt, ...rest }, fields) {
  assert.equal(typeof id, "string");
  assert.equal(new Date(createdAt).toISOString(), createdAt);
  assert.ok(Math.abs(Date.parse(createdAt) - Date.now()) < 300_000, "createdAt is not now");
  assert.deepEqual(rest, fields);
}

export const signatureOf = (signed, key = secret) =>
  createHmac("sha256", key).update(signed).digest("base64url");

export function tokenOf(claims, { alg = "HS256", key } = {}) {
  const signed = [{ alg, typ: "JWT" }, claims]
    .map((part) => Buffer.from(JSON.stringify(part)).toString("base64url"))
    .join(".");
  return `${signed}.${signatureOf(signed, key)}`;
}
