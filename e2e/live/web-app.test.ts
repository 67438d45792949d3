import { once } from "node:events";
import fs from "node:fs";
import { createServer } from "node:http";
import path from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { claimPort } from "../../scripts/claim-port.mjs";
import { preload } from "../support/preload.ts";
import { doTask, type Project } from "../support/project.ts";
import { agentWriting, createWebApp, filesIn, webApp } from "../support/web-app.ts";

vi.setConfig({ testTimeout: 400_000 });

const edit = (file: string, from: string, to: string) => ({
  [file]: webApp[file].replace(from, to),
});

/** Only the browser suite, still detected, for the tests that are not about the other tools. */
const suiteOnly = {
  "package.json": JSON.stringify({
    type: "module",
    scripts: { "test:e2e": "playwright test" },
    devDependencies: { "@playwright/test": "*" },
  }),
};

const turns = [
  {
    files: edit("src/cart.js", "  return", "      return"),
    says: ["src/cart.js", /format|style/i],
  },
  {
    files: edit("src/cart.js", "  return", "  const tax = 2;\n  return"),
    says: [/src\/cart\.js\D+3/, "'tax' is assigned a value but never used", "no-unused-vars"],
  },
  {
    files: edit("src/cart.js", "prices.reduce", "prices.fold"),
    says: [/src\/cart\.js\D+3/, "Property 'fold' does not exist on type 'number[]'"],
  },
  {
    files: edit("src/cart.js", "sum + price", "sum - price"),
    says: ["test/cart.test.js", "adds the prices up", "expected -5 to be 5"],
  },
  {
    files: edit("index.html", "Total:", "Sum:"),
    says: ["cart.spec.js", "shows the total", '"Total: 5"', '"Sum: 5"'],
  },
];

test.each(["alone", "among 10,000 lines"])(
  "each tool fails in turn, and the note finds its complaint %s",
  async (setting) => {
    const project = await createWebApp({ fix: false });
    const isBuried = setting !== "alone";
    if (isBuried) buryOutput(project);
    const agent = agentWriting(
      project,
      turns.map(({ files }) => files),
    );
    const run = await project.run(agent);
    expect(project.calls(), run.stdout + run.stderr).toHaveLength(turns.length);
    expect(project.landed()).toEqual([]);

    const { notes } = (await project.status()).tasks[0];
    for (const [index, { says }] of turns.entries()) {
      const note = notes[index];
      // The list of changed files would name the file too.
      for (const words of says) expect(note.split("What broke:")[1]).toMatch(words);
      expect(note.length).toBeLessThanOrEqual(2000);
      if (index > 0) expect(project.prompt("T1", index + 1)).toContain(notes[index - 1]);
    }
    const head = (file: string) => fs.readFileSync(file, "latin1").slice(0, 4);
    expect(filesIn(notes.at(-1), "png").map(head)).toEqual(["\x89PNG"]);
    expect(filesIn(notes.at(-1), "zip").map(head)).toEqual(["PK\x03\x04"]);
    // Five rungs on the base, two on its canary, and one more with each attempt.
    const names = longLogs(project).map(({ name }) => name);
    const reruns = names.flatMap((name) => /(\w+)-without-bookkeeping/.exec(name)?.[1] ?? []);
    expect(names.length - reruns.length).toBe(isBuried ? 5 + 2 + (1 + 2 + 3 + 4 + 5) : 0);
    // A test can read any file, whereas the other tools name the one that they dislike.
    expect(reruns.toSorted()).toEqual(isBuried ? ["e2e", "test"] : []);
  },
);

test("the suite gets a port of its own, although its usual one and the user's PORT are taken", async () => {
  const other = await anotherCheckout();
  const config = webApp["playwright.config.js"]
    .replace("3000", `${other.port}`)
    .replace("webServer: {", "webServer: { reuseExistingServer: true,");
  const project = await createWebApp(
    { fix: false },
    { ...suiteOnly, "playwright.config.js": config },
  );
  project.env.PORT = `${other.port}`;
  await project.run(agentWriting(project, [turns[4].files]), "--attempts", "1");
  expect((await project.status()).tasks[0].notes).toEqual([expect.stringContaining('"Sum: 5"')]);
  expect([project.landed(), other.requests]).toEqual([[], []]);
});

test("a suite with a fixed port never passes against another checkout's server", async () => {
  const other = await anotherCheckout();
  const config = `export default {
    testDir: "e2e",
    use: {
      baseURL: "http://127.0.0.1:${other.port}",
      launchOptions: { executablePath: process.env.CHROMIUM },
    },
    webServer: { command: "PORT=${other.port} node server.js", port: ${other.port}, reuseExistingServer: true },
  };`;
  const project = await createWebApp(
    { fix: false },
    { ...suiteOnly, "playwright.config.js": config },
  );
  const agent = agentWriting(project, [turns[4].files]);
  const first = await project.run(agent, "--attempts", "1");
  expect(first.exitCode).toBe(4);
  expect(first.stdout + first.stderr).toContain(`port ${other.port}`);
  expect(other.requests).toEqual([]);

  await other.close();
  await project.run(agent, "--attempts", "1");
  expect((await project.status()).tasks[0].notes).toEqual([expect.stringContaining('"Sum: 5"')]);
  expect(project.landed()).toEqual([]);
});

test("a suite whose browser is missing costs no attempt, and the change lands once it is back", async () => {
  const project = await createWebApp({ fix: false }, suiteOnly);
  const browser = path.join(project.scratch, "chromium");
  const agent = `${doTask}; mv "$CHROMIUM" "$CHROMIUM.away"`;
  const first = await project.run(agent, "--attempts", "1");
  expect(first.exitCode).toBe(4);
  expect(first.stdout + first.stderr).toMatch(/browser/i);
  expect((await project.status()).tasks[0]).toMatchObject({ notes: [], blocked: null });

  fs.renameSync(`${browser}.away`, browser);
  expect((await project.run(agent, "--attempts", "1")).exitCode).toBe(0);
  expect([project.calls(), project.landed()]).toEqual([["T1/1"], ["T1"]]);
});

/** A server against which the suite would pass. */
async function anotherCheckout() {
  const requests: unknown[] = [];
  const server = createServer((request, response) => {
    requests.push(request.url);
    response.writeHead(200, { "content-type": "text/html" }).end("<output>Total: 5</output>");
  });
  const port = await claimPort();
  await once(server.listen(port, "127.0.0.1"), "listening");
  const close = () => new Promise<void>((resolve) => server.close(() => resolve()));
  onTestFinished(close);
  return { port, requests, close };
}

/** Has each tool print 5,000 lines before its own output and after it. Some look like trouble. */
function buryOutput(project: Project) {
  const line = (_: unknown, index: number) =>
    index % 100 === 0
      ? `[cache] error reading entry ${index}, retrying\n`
      : `[build] compiled module ${index} in 3 ms\n`;
  project.write({ "../noise": Array.from({ length: 5000 }, line).join("") });
  preload(
    project,
    `import { spawnSync } from "node:child_process";
    const print = () => spawnSync("cat", [process.env.SCRATCH + "/noise"], { stdio: "inherit" });
    if (process.argv[1]?.includes("/node_modules/.bin/")) {
      print();
      process.on("exit", print);
    }`,
  );
}

function longLogs(project: Project) {
  return fs
    .readdirSync(project.home, { recursive: true, withFileTypes: true })
    .filter(({ name }) => name.endsWith(".log"))
    .filter(
      ({ parentPath, name }) =>
        project.read(path.join(parentPath, name)).split("\n").length > 10_000,
    );
}
