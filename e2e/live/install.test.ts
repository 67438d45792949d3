import fs from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { execa } from "execa";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { expectOn, openPage } from "../support/browser.ts";
import { connectMcp } from "../support/mcp.ts";
import { createFolder, createProject, doTask, planOf, verify } from "../support/project.ts";
import { addProject, adminToken, startReceiver, startServer } from "../support/server.ts";
import {
  checkout,
  copyCheckout,
  gitUrl,
  installGlobally,
  installInProject,
  npm,
  sourceFiles,
  using,
} from "./support/package.ts";
import { installSandboxTools } from "./support/sandbox.ts";
import { startScriptedModel } from "./support/scripted-model.ts";

// Most routes install the workspace and build it.
vi.setConfig({ testTimeout: 900_000 });

const scratch = fs.realpathSync(fs.mkdtempSync(path.join(tmpdir(), "pawl-install-")));
const clone = path.join(scratch, "clone");
let tarball: string;

beforeAll(async () => {
  await copyCheckout(clone);
  tarball = path.join(clone, await npm(clone, "pack", "--silent"));
});
afterAll(() => fs.promises.rm(scratch, { recursive: true, force: true }));

async function expectDemo(pawl: string) {
  const { exitCode, stderr } = await using(pawl).pawl("demo");
  expect(exitCode, stderr).toBe(0);
  expect(stderr).toMatch(/T1 landed[^]*T2 failed[^]*T3 landed/);
}

describe("the tarball, installed globally", () => {
  const prefix = path.join(scratch, "from-tarball");
  const installed = path.join(prefix, "lib/node_modules/pawl");
  let pawl: string;
  beforeAll(async () => {
    pawl = await installGlobally(prefix, tarball);
  });

  test("runs the demo", () => expectDemo(pawl));

  test("holds nothing that is tied to a platform", async () => {
    const { stdout: files } = await execa("tar", ["-tzf", tarball], { lines: true });
    expect(files).toContain("package/dist/cli.cjs");
    expect(files.filter((file) => /node_modules|\.(node|so|dylib|dll)$/.test(file))).toEqual([]);
  });

  // npm leaves out or renames some files, such as .gitignore, without a word.
  test("has every file of the demo and the suites", async () => {
    const files = await sourceFiles("demo", "suites");
    expect(files).toContain("demo/project/prd.json");
    expect(files.filter((file) => !fs.existsSync(path.join(installed, file)))).toEqual([]);
  });

  test("has its licence, and those of what it bundles", () => {
    const read = (file: string) => fs.readFileSync(path.join(installed, file), "utf8");
    expect(read("LICENSE")).toContain("MIT License");
    // One each from the CLI, the two bridges and the sandbox's launcher.
    for (const name of [
      "commander",
      "ai",
      "@agentclientprotocol/sdk",
      "@anthropic-ai/sandbox-runtime",
    ])
      expect(read("dist/licences.md")).toContain(`\n## ${name} `);
    expect(read("dist/licences.md")).toContain("TJ Holowaychuk");
    expect(read("dist/web/licences.md")).toContain("\n## react ");
  });

  test("serves the dashboard", async () => {
    const host = using(pawl);
    await addProject(host, "shop");
    const server = await startServer(host);
    const { id } = await server.client.startRun({
      project: "shop",
      tasks: [{ title: "Sweep up" }],
    });
    const page = await openPage(`${server.url}/runs/${id}#token=${adminToken}`);
    await expectOn(page.getByText("Sweep up").first()).toBeVisible();
    await server.reaches(id, "complete");
  });

  test("carries out a run that comes over MCP", async () => {
    const project = await addProject(using(pawl), "shop");
    const { call } = await connectMcp(using(pawl, project));
    await call("start_run", { tasks: [{ title: "Sweep up" }] });
    expect(await call("get_status", { wait: 50 })).toContain("is complete");
  });

  test("grades an agent on one of its suites", async () => {
    const folder = using(pawl);
    const agent = `cp -R "${installed}/suites/rename/reference/." .`;
    const flags = ["--strategies", "oneshot", "--trials", "1", "--agent-command", agent];
    const { exitCode, stdout, stderr } = await folder.pawl("eval", "rename", ...flags);
    expect(exitCode, stderr).toBe(0);
    expect(stdout).toContain("37 of 37");
  });

  test("lands a task with its own agent, in the sandbox", async () => {
    const model = await startScriptedModel(({ turn }) =>
      turn === 0 ? { shell: doTask } : { text: "Done." },
    );
    onTestFinished(() => model.close());
    const project = using(pawl, createProject({ "prd.json": planOf(1) }));
    Object.assign(project.env, {
      PATH: [...(await installSandboxTools()), project.env.PATH].join(path.delimiter),
      OPENAI_BASE_URL: model.url,
      OPENAI_API_KEY: "dummy",
    });
    const flags = ["--sandbox", "--agent", "api", "--model", "openai/scripted", ...verify];
    const { exitCode, stderr } = await project.pawl("run", ...flags);
    expect(exitCode, stderr).toBe(0);
    expect(project.show("T1.txt")).toBe("T1\n");
  });

  test.each([
    ["serve", /@temporalio\/client@\d/],
    ["worker", /@temporalio\/worker@\d\S+ @temporalio\/activity@\d/],
  ])("pawl %s says how to add Temporal's packages", async (command, packages) => {
    const host = using(pawl);
    host.env.PAWL_TOKEN = adminToken;
    // It stands in for Temporal and for the server.
    const { url } = await startReceiver();
    const flags = command === "serve" ? ["--port", "0"] : ["--server", url];
    const { exitCode, stderr } = await host.pawl(
      command,
      "--temporal",
      new URL(url).host,
      ...flags,
    );
    expect(exitCode, stderr).toBe(4);
    expect(stderr).toContain("npm install -g @temporalio/");
    expect(stderr).toMatch(packages);
  });
});

test("a git URL installs globally, and either route upgrades the other and keeps its runs", async () => {
  const prefix = path.join(scratch, "from-git");
  const pawl = await installGlobally(prefix, gitUrl);
  await expectDemo(pawl);

  const project = using(pawl, createProject({ "prd.json": planOf(3) }));
  await project.run(doTask, ...verify, "--once");
  for (const spec of [tarball, gitUrl]) {
    const leftOver = path.join(prefix, "lib/node_modules/pawl/dist/of-the-old-version");
    fs.writeFileSync(leftOver, "");
    // As the manual says to, since npm 10 trips over its own backup of the old version.
    if (spec === gitUrl && (await npm(scratch, "--version")).startsWith("10."))
      await npm(scratch, "uninstall", "--global", "--prefix", prefix, "pawl");
    await installGlobally(prefix, spec);
    expect(fs.existsSync(leftOver)).toBe(false);
    await project.pawl("run", "--once");
  }
  expect(project.landed()).toEqual(["T1", "T2", "T3"]);
});

test("a clone that is built takes `npm install`, and `npm install -g .` links it", async () => {
  await npm(clone, "install");
  await expectDemo(await installGlobally(path.join(scratch, "linked"), ".", clone));
});

describe("a git URL, installed in a project", () => {
  const app = path.join(scratch, "app");
  let pawl: string;
  beforeAll(async () => {
    pawl = await installInProject(
      app,
      gitUrl,
      `@types/node@${manifest.devDependencies["@types/node"]}`,
    );
  });

  test("runs the demo", () => expectDemo(pawl));

  /** The example in docs/library.md that imports this module, as a compiled program. */
  async function compileExample(module: string): Promise<string> {
    const page = fs.readFileSync(path.join(checkout, "docs/library.md"), "utf8");
    const examples = [...page.matchAll(/^```ts\n([^]*?)^```$/gm)].map(([, code]) => code);
    const file = path.join(app, module.replace("/", "-"));
    fs.writeFileSync(
      `${file}.ts`,
      examples.find((code) => code.includes(`from "${module}"`))!,
    );
    const flags = "--strict --skipLibCheck false --module nodenext --target es2022 --types node";
    const tsc = path.join(checkout, "node_modules/typescript/bin/tsc");
    await execa(process.execPath, [tsc, ...flags.split(" "), `${file}.ts`], { cwd: app });
    return `${file}.js`;
  }

  test("the library's example answers a question and merges the plan", async () => {
    const project = createProject({
      "prd.json": planOf(2),
      "pawl.config.json": JSON.stringify({ ladder: [{ name: "test", run: "test ! -e broken" }] }),
    });
    const { stdout } = await execa(process.execPath, [await compileExample("pawl")], {
      cwd: project.dir,
      env: project.env,
      extendEnv: false,
    });

    expect(stdout).toContain("run.blocked");
    expect(project.landed("main")).toEqual(["T1", "T2"]);
    expect(project.read("T2.txt")).toBe("Hello\n");
    expect((await using(pawl, project).pawl("show", "T1")).stdout).toContain("no-todos");
  });

  test("the client's example starts a run, follows it and prints its diff", async () => {
    const host = using(pawl, createFolder());
    await addProject(host, "shop", {}, {}, "echo 1.0 > version.txt");
    const server = await startServer(host);
    const { stdout } = await execa(process.execPath, [await compileExample("pawl/client")], {
      env: { PAWL_URL: server.url, PAWL_TOKEN: adminToken },
      extendEnv: false,
    });

    expect(stdout).toMatch(/run.completed[^]*\+\+\+ b\/version.txt[^]*\+1\.0/);
  });
});
