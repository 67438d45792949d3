import fs from "node:fs";
import { request } from "node:http";
import path from "node:path";
import { expect, test } from "vitest";
import { inDatabase } from "../support/database.ts";
import { createGate, until } from "../support/gate.ts";
import { adminToken, startServer } from "../support/server.ts";
import { shippingProject } from "./support/shipping.ts";

const secret = "what the forge signs with";

test("the server ships a detached run to its end, woken by webhooks and across a kill", async () => {
  const config = { ship: { every: "1h", maxOpen: 1, auto: false } };
  const world = await shippingProject(["echo 1 > a/1", "echo 2 > b/2"], { config });
  const { project, repository, owner, agent, fetched } = world;
  project.env.PAWL_FORGE_WEBHOOK_SECRET = secret;
  let server = await startServer(project);
  await repository.api("POST", "hooks", {
    type: "gitea",
    active: true,
    events: ["pull_request", "pull_request_review", "issue_comment", "pull_request_comment"],
    config: { url: `${server.url}/v1/forge/webhook`, content_type: "json", secret },
  });
  await project.exits(0, "run", "--detach", "--ship");
  const [{ id }] = (await server.client.runs()).runs;
  const slicesAre = (...wanted: string[]) =>
    expect
      .poll(
        async () =>
          (await server.client.run(id)).slices.map(
            ({ tasks, state }) => `${tasks.join("+")} ${state}`,
          ),
        { timeout: 60_000, interval: 100 },
      )
      .toEqual(wanted);
  const replies = async () =>
    (await repository.comments(1)).filter((text) => text.includes("Revised in"));
  await slicesAre("T1 open", "T2 waiting");

  agent("T1-r1", "echo one > a/1");
  await repository.review(1, owner, "changes", "Spell it out");
  await until(async () => (await replies()).length > 0, 200);
  const { slices } = await server.reaches(id, "complete");
  expect(project.show("a/1", fetched(slices[0].branch))).toBe("one\n");

  // No server hears of this merge.
  const { stderr } = await server.stop("SIGKILL");
  expect(stderr).toContain("shipping early");
  await repository.merge(1, "squash");
  server = await startServer(project, "--port", server.port);
  await slicesAre("T1+T1-r1 merged", "T2 open");
  await repository.merge(2, "rebase");
  await slicesAre("T1+T1-r1 merged", "T2 merged");
  const done = "SELECT 1 FROM runs WHERE handover ->> 'shippedTip' = tip";
  await until(() => inDatabase(project, (database) => database.prepare(done).get()), 200);
  expect(project.git("rev-list", `pawl/prd..${fetched("main")}`)).toBe("");
  expect((await server.reaches(id, "complete")).tasks.map((task) => task.shipping)).toEqual(
    Array(3).fill("shipped"),
  );

  // With nothing more to come, not even a new server starts git, until the run changes.
  expect((await server.stop()).stderr).not.toMatch(/"level":"(error|warn)"/);
  const trace = path.join(project.scratch, "trace");
  project.env.GIT_TRACE = trace;
  server = await startServer(project, "--port", server.port);
  await slicesAre("T1+T1-r1 merged", "T2 merged");
  expect(fs.existsSync(trace)).toBe(false);
  agent("T2-r1", "echo two > b/2");
  await server.client.revise(id, "T2", "Spell this out too");
  await slicesAre("T1+T1-r1 merged", "T2 merged", "T2-r1 open");
  expect(project.calls()).toEqual(["T1/1", "T2/1", "T1-r1/1", "T2-r1/1"]);
  expect(await replies()).toHaveLength(1);
  expect(await repository.pulls()).toHaveLength(3);
  expect(fs.existsSync(trace)).toBe(true);
});

test("a pass outlasts its caller, and gc spares the run until its slices are over", async () => {
  const { project, repository, configure } = await shippingProject(["echo 1 > a/1"]);
  const server = await startServer(project);
  await project.exits(0, "run");
  const { id } = await project.status();
  expect((await server.client.ship(id, { dryRun: true, by: "task" })).slices).toMatchObject([
    { group: "T1", state: "waiting", url: null },
  ]);

  const gate = createGate(project);
  configure({ ladder: [{ name: "slow", run: gate.wait }] });
  const caller = request(`${server.url}/v1/runs/${id}/ship`, {
    method: "POST",
    headers: { authorization: `Bearer ${adminToken}` },
  });
  caller.on("error", () => {}).end();
  await gate.reached();
  caller.destroy();
  await server.client.run(id);
  gate.open();
  await until(async () => (await server.client.run(id)).slices[0]?.state === "open", 100);

  const collected = async () => JSON.parse((await project.exits(0, "gc", "--json")).stdout).runs;
  expect(await collected()).toEqual([]);
  expect(project.git("for-each-ref", `refs/pawl/${id}/slices`)).not.toBe("");
  await repository.close(1);
  expect((await server.client.ship(id)).slices).toMatchObject([{ state: "closed" }]);
  expect(await collected()).toMatchObject([{ id }]);
});

test("a cancelled run opens nothing more", async () => {
  const config = { ship: { every: "1s", maxOpen: 1 } };
  const world = await shippingProject(["echo 1 > a/1", "echo 2 > b/2", ""], { config });
  const { project, repository, agent } = world;
  agent("T3", createGate(project).wait);
  const server = await startServer(project);
  await project.exits(0, "run", "--detach");
  const [{ id }] = (await server.client.runs()).runs;
  const states = async () => (await server.client.run(id)).slices.map(({ state }) => state).join();
  await until(async () => (await states()) === "open,waiting", 100);
  await server.client.cancel(id);
  await server.reaches(id, "cancelled");
  await repository.close(1);

  // Another run's passes show that the first would have had its own by now.
  project.write({ "more.json": JSON.stringify({ tasks: [{ id: "M1", title: "More" }] }) });
  agent("M1", "echo 3 > c/3");
  await project.exits(0, "run", "more.json", "--detach");
  await until(async () => (await repository.pulls()).length > 1, 100);
  expect((await repository.pulls()).map(({ title }) => title)).toEqual([
    "T1: Write file 1",
    "M1: More",
  ]);
  expect(await states()).toBe("open,waiting");
});
