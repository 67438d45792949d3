import { createHmac } from "node:crypto";
import { expect, test } from "vitest";
import { createFolder, planOf } from "../support/project.ts";
import { addProject, startServer, tasksOf } from "../support/server.ts";

/** A forge that is never asked, since there is no token for it. */
const forge = { kind: "gitea", url: "http://127.0.0.1:1", repo: "acme/shop" };

test("a run that could never ship is refused before an agent is paid, and so are loose options", async () => {
  const host = createFolder();
  const project = await addProject(host, "shop", { "prd.json": planOf(1) }, { forge });
  project.git("remote", "add", "origin", project.dir);
  const server = await startServer(host);
  const post = async (ship: unknown) => {
    const order = { project: "shop", tasks: tasksOf(1), options: { ship, base: "main" } };
    const response = await server.call("POST", "/v1/runs", order);
    return `${response.status} ${await response.text()}`;
  };
  expect(await post({ maxOpen: 2 })).toMatch(/^422 .*GITEA_TOKEN/);
  for (const ship of [{ autoMerge: true }, { draft: false }, { labels: ["go"] }, { every: "1s" }])
    expect(await post(ship)).toMatch(/^400 .*options\.ship/);
  expect((await project.pawl("run", "--detach", "--ship")).stderr).toContain("GITEA_TOKEN");
  expect((await server.client.runs()).runs).toEqual([]);

  // The shell that hands the run over has a token, but the server has none.
  project.env.GITEA_TOKEN = "a-dummy";
  await project.exits(0, "run", "--detach", "--ship");
  const [{ id }] = (await server.client.runs()).runs;
  expect((await server.reaches(id, "stopped")).cure).toContain("GITEA_TOKEN");
  expect(host.calls()).toEqual([]);
});

test("a pass refuses bad options, shows slices without a forge, and keeps why it failed", async () => {
  const host = createFolder();
  await addProject(host, "shop");
  const { client, call, reaches } = await startServer(host);
  const { id } = await client.startRun({ project: "shop", tasks: tasksOf(2) });
  await reaches(id, "complete");

  for (const how of [{ maxOpen: 0 }, { by: "size" }, { watch: true }, { autoMerge: true }])
    expect((await call("POST", `/v1/runs/${id}/ship`, how)).status).toBe(400);
  expect((await client.ship(id, { dryRun: true, by: "task" })).slices).toMatchObject([
    { tasks: ["T1"], state: "waiting" },
    { tasks: ["T2"], state: "waiting" },
  ]);
  expect(await client.run(id)).toMatchObject({ slices: [], shipProblem: null });

  const { status, message, cure } = await client.ship(id).catch((error) => error);
  expect(status).toBe(409);
  expect((await client.runs()).runs).toMatchObject([{ shipProblem: { message, cure } }]);
});

test("a forge's webhook needs the secret, and without one none is taken", async () => {
  const body = "payload=%7B%7D";
  const signedWith = (secret: string) => ({
    "x-gitea-signature": createHmac("sha256", secret).update(body).digest("hex"),
  });
  const [keyed, unkeyed] = await Promise.all(
    ["hush", undefined].map((secret) => {
      const host = createFolder();
      host.env.PAWL_FORGE_WEBHOOK_SECRET = secret;
      return startServer(host);
    }),
  );
  const cases = [
    [keyed, signedWith("hush"), 204],
    [keyed, signedWith("other"), 403],
    [keyed, {}, 403],
    [unkeyed, signedWith(""), 403],
    [unkeyed, {}, 403],
  ] as const;
  for (const [{ url }, headers, status] of cases) {
    const response = await fetch(`${url}/v1/forge/webhook`, { method: "POST", headers, body });
    expect(response.status).toBe(status);
  }
});
