import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { until } from "../support/gate.ts";
import { isRunning } from "../support/processes.ts";
import { doTask } from "../support/project.ts";
import { agentWriting, createWebApp, filesIn, webApp } from "../support/web-app.ts";

const config = {
  setup: [],
  fix: false,
  ladder: [{ name: "smoke", run: "node server.js", smoke: ["/", "/about"] }],
};

test("a page error and a 500 each fail an attempt, and a sound change lands", async () => {
  const project = await createWebApp(config);
  const agent = agentWriting(project, [
    { "src/cart.js": webApp["src/cart.js"].replace("prices.reduce", "items.reduce") },
    { "server.js": webApp["server.js"].replace("about.html", "about-us.html") },
    { "about.html": "<h1>About us</h1>\n" },
  ]);
  const run = await project.run(agent);
  expect(run.exitCode, run.stdout + run.stderr).toBe(0);
  expect(project.calls()).toEqual(["T1/1", "T1/2", "T1/3"]);
  expect(project.show("about.html")).toContain("About us");

  const [pageError, badStatus] = (await project.status()).tasks[0].notes;
  expect(pageError).toContain("/: page error at /src/cart.js:3: ReferenceError: items is not");
  expect(filesIn(pageError, "png")[0]).toMatch(/smoke-1-index\.png$/);
  expect(badStatus).toContain("/about: the page answered with status 500");
  expect(badStatus).toMatch(/ENOENT.*about-us\.html/);
  expect(fs.readFileSync(filesIn(badStatus, "png")[0], "latin1").slice(1, 4)).toBe("PNG");
  expect(project.lines("browsers").map(Number).filter(isRunning)).toEqual([]);
});

test("a missing browser costs no attempt, and the change lands once it is back", async () => {
  const project = await createWebApp(config);
  const browser = path.join(project.scratch, "chromium");
  const agent = `${doTask}; mv "$CHROMIUM" "$CHROMIUM.away"`;
  const first = await project.run(agent);
  expect(first.exitCode).toBe(4);
  expect(first.stdout + first.stderr).toContain(browser);
  expect((await project.status()).tasks[0]).toMatchObject({ notes: [], blocked: null });

  fs.renameSync(`${browser}.away`, browser);
  expect((await project.run(agent, "--attempts", "1")).exitCode).toBe(0);
  expect([project.calls(), project.landed()]).toEqual([["T1/1"], ["T1"]]);
});

test("neither the server nor the browser outlives a killed engine", async () => {
  const hanging = `import fs from "node:fs";
    import http from "node:http";
    const tell = () => fs.appendFileSync(process.env.SCRATCH + "/server", process.pid + "\\n");
    http.createServer(tell).listen(process.env.PORT, "127.0.0.1");`;
  const project = await createWebApp(config, { "server.js": hanging });
  const run = project.run(doTask);
  await until(() => project.lines("server").length > 0);
  const pids = [project.lines("server")[0], project.lines("browsers")[0]].map(Number);
  expect(pids.filter(isRunning)).toEqual(pids);
  run.kill("SIGKILL");
  await expect.poll(() => pids.filter(isRunning), { timeout: 60_000 }).toEqual([]);
});
