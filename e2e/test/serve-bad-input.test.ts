import fs from "node:fs";
import { expect, test } from "vitest";
import { createGate } from "../support/gate.ts";
import { createFolder, doTask, planOf } from "../support/project.ts";
import { addProject, startServer, tasksOf } from "../support/server.ts";

test("a bad order gets a problem document that names its cause, and creates nothing", async () => {
  const host = createFolder();
  const project = await addProject(host, "a", { "broken.json": "{" });
  host.write({ "../outside/prd.json": planOf(1) });
  fs.symlinkSync("../outside/prd.json", `${project.dir}/link.json`);
  fs.symlinkSync("../outside", `${project.dir}/folder`);
  const server = await startServer(host);
  const tasks = tasksOf(1);
  const withOptions = (options: object) => ({ project: "a", tasks, options });

  const cases: [unknown, number, string][] = [
    ["{", 400, "malformed JSON"],
    ["[]", 400, "expected object"],
    [{ project: 7 }, 400, "project"],
    [{ project: "a", taks: tasks }, 400, '"taks"'],
    [{ project: "a", tasks, spec: "Both" }, 400, "only one of"],
    [{ project: "a", tasks: [] }, 400, "tasks"],
    [{ project: "a", spec: " " }, 400, "spec"],
    [{ project: "nowhere", tasks }, 404, "nowhere"],
    [{ project: "a", planId: "none" }, 404, "none"],
    [{ project: "a", spec: "x".repeat(5_000_000) }, 413, "4194304"],
    [{ project: "a", tasks, callbackUrl: "file:///etc/passwd" }, 400, "callbackUrl"],
    [withOptions({ agentCommand: "id" }), 400, "agentCommand"],
    [withOptions({ agentArgs: ["-x"] }), 400, "agentArgs"],
    [withOptions({ ladder: [] }), 400, "ladder"],
    [withOptions({ review: { agentCommand: "id" } }), 400, "review"],
    [withOptions({ model: "--yolo" }), 400, "model"],
    [withOptions({ fallback: ["claude:--yolo"] }), 400, "fallback"],
    [withOptions({ sandbox: false }), 400, "cannot be switched off"],
    [withOptions({ guard: "off" }), 400, "cannot be loosened"],
    [withOptions({ parallel: 0 }), 400, "1 to 256"],
    [withOptions({ agent: "nobody" }), 422, "nobody"],
    [withOptions({ base: "--upload-pack=x" }), 422, "base"],
    [withOptions({ base: "x/".repeat(200_000) }), 400, "at most 200"],
    [withOptions({ branch: "x".repeat(400_000) }), 400, "at most 200"],
    [withOptions({ pr: true }), 422, "no remote"],
    [withOptions({ branch: "a..b" }), 422, "branch name"],
    [{ project: "a", tasks: [{ title: "T", verify: ["touch x"] }] }, 403, "verify"],
    [{ project: "a", tasks: [{ title: "T", guard: "off" }] }, 403, "guard"],
    [{ project: "a", tasks: [{ title: "T", dependsOn: ["ghost"] }] }, 422, "ghost"],
    [{ project: "a", tasks: [{ id: "T" }] }, 422, "neither a title"],
    [{ project: "a", plan: "missing.json" }, 422, "no such file"],
    [{ project: "a", plan: "broken.json" }, 422, "broken.json"],
    ...[
      "../outside/prd.json",
      `${host.scratch}/outside/prd.json`,
      "link.json",
      "folder/prd.json",
      ".git/config",
    ].map((plan): [unknown, number, string] => [
      { project: "a", plan },
      422,
      "not a file of the project",
    ]),
  ];
  for (const [body, status, cause] of cases) {
    const response = await server.call("POST", "/v1/runs", body);
    expect(response.headers.get("content-type")).toBe("application/problem+json");
    expect(await response.json(), JSON.stringify(body).slice(0, 200)).toMatchObject({
      status,
      detail: expect.stringContaining(cause),
    });
  }
  await expect(server.client.startRun({ project: "a", tasks: [{}] })).rejects.toThrow(/^Task 1 /);
  expect(
    (await server.call("POST", "/v1/runs", "x", { "content-type": "text/plain" })).status,
  ).toBe(415);
  expect((await server.call("DELETE", "/v1/runs")).headers.get("allow")).toBe("GET, POST");
  expect((await server.call("GET", "/v1/nothing")).status).toBe(404);
  expect((await server.call("GET", "/v1/runs?limit=0")).status).toBe(400);
  expect((await server.client.runs()).runs).toEqual([]);
  expect(project.git("for-each-ref", "--format=%(refname)")).toBe("refs/heads/main");
  expect(fs.existsSync(`${host.home}/plans`)).toBe(false);
});

test("a taken branch, a reused key, a full queue, and commands that do not apply", async () => {
  const host = createFolder();
  await addProject(host, "a", { "prd.json": planOf(1) }, {}, `${createGate(host).wait}; ${doTask}`);
  const { client, call } = await startServer(host, "--max-runs", "2");
  const statusOf = async (...args: Parameters<typeof call>) => (await call(...args)).status;
  const order = { project: "a", plan: "prd.json" };
  const [run, twin] = await Promise.all([
    client.startRun(order, "key"),
    client.startRun(order, "key"),
  ]);

  expect(twin.id).toBe(run.id);
  await expect(client.startRun({ project: "a" }, "key")).rejects.toMatchObject({ status: 422 });
  await expect(client.startRun(order)).rejects.toMatchObject({ status: 409 });
  await expect(
    client.startRun({ project: "a", tasks: tasksOf(1), options: { branch: "pawl/prd" } }),
  ).rejects.toMatchObject({ status: 409 });
  expect((await client.startRun({ ...order, options: { branch: "second" } })).id).not.toBe(run.id);
  await expect(client.startRun({ project: "a", tasks: tasksOf(1) })).rejects.toMatchObject({
    status: 429,
  });
  expect((await client.startRun(order, "key")).id, "a replay needs no room").toBe(run.id);

  const at = `/v1/runs/${run.id}`;
  expect(await statusOf("POST", "/v1/runs/ghost/pause")).toBe(404);
  expect(await statusOf("POST", `${at}/tasks/ghost/skip`)).toBe(404);
  expect(await statusOf("GET", `${at}/tasks/T1/attempts/9/log`)).toBe(404);
  expect(await statusOf("GET", `${at}/tasks/T1/attempts/..%2F..%2Fx/log`)).toBe(400);
  expect(await statusOf("GET", `${at}/events`, undefined, { "last-event-id": "x" })).toBe(400);
  expect(await statusOf("POST", `${at}/steer`, {})).toBe(400);
  expect(await statusOf("POST", `${at}/tasks/T1/answer`, { text: "Unasked" })).toBe(409);
  expect(await statusOf("POST", `${at}/resume`, { options: { attempts: 2 } })).toBe(409);
});
