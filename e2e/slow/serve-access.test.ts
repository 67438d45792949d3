import fs from "node:fs";
import { request } from "node:http";
import { PawlClient } from "@pawl/http/client";
import { expect, test } from "vitest";
import { inDatabase } from "../support/database.ts";
import { createFolder, doTask, type Project } from "../support/project.ts";
import { addProject, adminToken, startServer, tasksOf } from "../support/server.ts";

const leavesArtifact =
  'to="$(dirname "$PAWL_PROMPT_FILE")/002-test"; mkdir "$to"; : > "$to/shot.png"';
const tokenOf = async (host: Project, ...args: string[]) =>
  (await host.pawl("token", "create", ...args)).stdout;
const as = (token: string) => ({ authorization: token && `Bearer ${token}` });

test("every route of the OpenAPI document: with no token, a read-only one and another project's", async () => {
  const host = createFolder();
  const [project] = await Promise.all([
    addProject(host, "secret", { "logo.gif": "GIF89a" }, {}, `${doTask}; ${leavesArtifact}`),
    addProject(host, "other"),
  ]);
  const [reader, stranger] = await Promise.all([
    tokenOf(host, "--read-only"),
    tokenOf(host, "--project", "other"),
  ]);
  const server = await startServer(host);
  const run = await server.client.startRun({ project: "secret", tasks: tasksOf(1) });
  const plan = await server.client.proposePlan({ project: "secret", spec: "Anything" });
  const before = await server.reaches(run.id, "complete");

  const document = await (await fetch(`${server.url}/openapi.json`)).json();
  expect(document.openapi).toBe("3.1.0");
  const routes = Object.entries<object>(document.paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => [method.toUpperCase(), path] as const),
  );
  expect(routes.length).toBeGreaterThan(20);

  const withoutToken = ["/healthz", "/v1/forge/webhook", "/v1/sign-in"];
  for (const [method, pattern] of routes.filter(([, path]) => !withoutToken.includes(path))) {
    const path = pattern
      .replace("{id}", pattern.includes("plans") ? plan.id : run.id)
      .replace("{task}", "T1")
      .replace("{n}", "1")
      .replace("{name}", "secret")
      .replace("{commit}", project.git("rev-parse", run.branch))
      .replace("{blob}", project.git("rev-parse", "main:logo.gif"))
      .replace(/matches$/, "matches?text=a")
      .replace(/artifact$/, "artifact?name=002-test/shot.png");
    const bodies = [
      [/^\/v1\/\w+s$/, { project: "secret", spec: "More" }],
      [/(steer|answer|revise|tasks)$/, { text: "Hi" }],
      [/operations$/, { kind: "merge" }],
      [/\{id\}\/retry$/, { all: true }],
    ] as const;
    const order = bodies.find(([paths]) => paths.test(pattern))?.[1] ?? {};
    const call = (token: string) =>
      server.call(method, path, method === "POST" ? order : undefined, as(token));
    const route = `${method} ${pattern}`;

    const anonymous = await call("");
    expect([anonymous.status, anonymous.headers.get("content-type")], route).toEqual([
      401,
      "application/problem+json",
    ]);
    // It concerns only the caller's own token, and leaves one that came from no link.
    const isOwn = pattern === "/v1/sign-out";
    expect((await call(reader)).status, route).toBe(method === "GET" || isOwn ? 200 : 403);
    const foreign = await call(stranger);
    const isList = method === "GET" && /^\/v1\/\w+$/.test(pattern);
    expect(foreign.status, route).toBe(isList || isOwn ? 200 : pattern === "/metrics" ? 403 : 404);
    if (isList) expect(await foreign.text(), route).not.toContain("secret");
  }
  expect(
    (await server.call("GET", "/v1/runs?project=secret", undefined, as(stranger))).status,
  ).toBe(404);
  expect((await server.client.runs()).runs).toHaveLength(1);
  expect(await server.client.run(run.id)).toEqual(before);
  expect((await fetch(`${server.url}/healthz`)).status).toBe(200);
});

test("the first start makes an admin token, which is stored hashed, never logged, and can be revoked", async () => {
  const host = createFolder();
  host.env.PAWL_TOKEN = undefined;
  await addProject(host, "a", {}, {}, 'echo "<promise>BLOCKED:No</promise>"');
  const first = await startServer(host);
  const token = first.printed.adminToken;
  const run = await first.client.startRun({ project: "a", tasks: tasksOf(1) });
  await first.reaches(run.id, "blocked");
  expect((await first.stop()).stderr).not.toContain(token.slice(14));
  for (const file of fs.readdirSync(host.home).filter((name) => name.startsWith("pawl.db")))
    expect(fs.readFileSync(`${host.home}/${file}`).includes(token.slice(14))).toBe(false);

  const second = await startServer(host);
  expect(second.printed.adminToken).toBeNull();
  const stream = await second.call("GET", `/v1/runs/${run.id}/events`, undefined, as(token));
  expect((await host.pawl("token", "revoke", "admin")).exitCode).toBe(0);
  expect(await stream.text(), "an open stream ends too").toContain("run.blocked");
  expect((await second.call("GET", "/v1/runs", undefined, as(token))).status).toBe(401);
  expect((await host.pawl("token", "list")).stdout).toMatch(/admin +revoked/);
});

test("agents and rungs inherit no token, under any name", async () => {
  const host = createFolder();
  const ladder = [{ name: "test", run: 'env >> "$SCRATCH/env"' }];
  await addProject(
    host,
    "a",
    {},
    { ladder, env: { pass: ["*"] } },
    `env >> "$SCRATCH/env"; ${doTask}`,
  );
  host.env.CI_SECRET = await tokenOf(host);
  const server = await startServer(host);
  await server.reaches(
    (await server.client.startRun({ project: "a", tasks: tasksOf(1) })).id,
    "complete",
  );
  expect(host.read("../env")).toContain("PAWL_ROLE=work");
  expect(host.read("../env")).not.toMatch(new RegExp(`${adminToken}|CI_SECRET`));
});

test("a foreign Host or Origin is refused, and so are too many wrong tokens", async () => {
  const server = await startServer(createFolder(), "--allow-host", "pawl.example");
  const statusWith = (headers: object) =>
    new Promise((resolve) =>
      request(`${server.url}/v1/runs`, { headers: { ...as(adminToken), ...headers } }, (response) =>
        resolve(response.resume().statusCode),
      ).end(),
    );
  const cases = [
    [{ host: "evil.example" }, 403],
    [{ host: "localhost.evil.example:80" }, 403],
    [{ origin: "https://evil.example" }, 403],
    [{ origin: "null" }, 403],
    [{ origin: "http://127.0.0.1:1" }, 403],
    [{ origin: server.url }, 200],
    [{ host: `localhost:${server.port}` }, 200],
    [{ host: "pawl.example", origin: "https://pawl.example" }, 200],
    [{ origin: "https://pawl.example" }, 200],
  ] as const;
  for (const [headers, status] of cases)
    expect(await statusWith(headers), JSON.stringify(headers)).toBe(status);

  const statuses = [];
  for (let guess = 0; guess < 12; guess++) statuses.push(await statusWith(as(`guess-${guess}`)));
  expect(statuses.slice(8)).toEqual([401, 401, 429, 429]);
  expect(await statusWith({})).toBe(200);
});

test("a link's code is no token, and is exchanged for one once, within ten minutes", async () => {
  const host = createFolder();
  expect((await host.exits(4, "dashboard")).stderr).toContain("No server is running");
  const server = await startServer(host);
  const codeIn = (link: string) => new URL(link).hash.replace("#code=", "");
  const asCaller = (token: string) => new PawlClient({ url: server.url, token }).me();
  const code = codeIn(server.printed.link);
  await expect(asCaller(code)).rejects.toMatchObject({ status: 401 });
  await expect(asCaller(`pawl_${code.replace(".", "_")}`)).rejects.toMatchObject({ status: 401 });

  const tries = await Promise.allSettled([1, 2, 3].map(() => server.client.signIn(code)));
  const [{ token }, ...more] = tries.flatMap((one) =>
    one.status === "fulfilled" ? one.value : [],
  );
  expect(more).toEqual([]);
  expect(await asCaller(token)).toEqual({ readOnly: false, project: null });
  await expect(server.client.signIn(token)).rejects.toMatchObject({ status: 401 });

  const args = ["dashboard", "--json", "--read-only", "--url", "https://pawl.example.com"];
  const { link, expiresAt } = JSON.parse((await host.exits(0, ...args)).stdout);
  expect(link).toMatch(/^https:\/\/pawl\.example\.com\/#code=/);
  expect(Date.parse(expiresAt) - Date.now()).toBeLessThanOrEqual(600_000);
  inDatabase(host, (database) =>
    database.exec("update tokens set expires_at = expires_at - 600000"),
  );
  await expect(server.client.signIn(codeIn(link))).rejects.toMatchObject({ status: 401 });
  expect(await asCaller(token)).toMatchObject({ readOnly: false });
  expect((await server.stop()).stderr).not.toContain(code);
});
