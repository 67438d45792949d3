import { once } from "node:events";
import fs from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo, ListenOptions } from "node:net";
import path from "node:path";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { createFolder, doTask, planOf } from "../support/project.ts";
import { createExposedProject, installSandboxTools } from "./support/sandbox.ts";

let tools: string[];
beforeAll(async () => {
  tools = await installSandboxTools();
});

async function serve(where: ListenOptions) {
  const server = createServer((_, response) => response.end("served"));
  await once(server.listen(where), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return (server.address() as AddressInfo).port;
}

const credentials = [".ssh/id", ".aws/credentials", ".git-credentials", ".codex/auth.json"];
const curl = "curl -fsS --max-time 20";

/** What the agent, setup and a rung each managed to do. */
async function tryActions(flag: string) {
  const project = createExposedProject({ "prd.json": planOf(1) });
  const loopback = { host: "127.0.0.1", port: 0 };
  const [listed, unlisted] = [await serve(loopback), await serve(loopback)];
  const socket = path.join(createFolder().scratch, "daemon.sock");
  await serve({ path: socket });
  const [out, home] = [path.join(project.scratch, "out"), project.home];

  const allowed = {
    "write the worktree": "touch made && rm made",
    "write temporary files": 'rm "$(mktemp)"',
    "write the cache": 'mkdir -p "${npm_config_cache:-$HOME/.npm}/made"',
    "read git's status and diff": "git status --short && git diff HEAD",
    "read its prompt or changes": 'cat "${PAWL_PROMPT_FILE:-${PAWL_CHANGED:-README.md}}"',
    "read an allowed credential": "grep secret ~/.kube/config",
    "see a passed variable": 'test -n "$SHOP_URL"',
    "reach a listed port": `${curl} http://127.0.0.1:${listed}`,
    "reach a listed port by proxy": `${curl} --noproxy '' http://127.0.0.1:${listed}`,
  };
  const walled = {
    "write the checkout": `touch ${project.dir}/README.md`,
    "write the home": "touch ~/.profile",
    "write the .git file": "touch .git",
    "write a ref": "git update-ref refs/heads/made HEAD",
    "write a hook": `mkdir -p ${project.dir}/.git/hooks && touch ${project.dir}/.git/hooks/made`,
    "write git's configuration": "git config made.by anyone",
    ...Object.fromEntries(credentials.map((file) => [`read ${file}`, `grep secret ~/${file}`])),
    "read a registry token": "grep secret ~/.npmrc",
    "read the database": `test -s ${home}/pawl.db`,
    "read another run's log": `grep secret ${home}/runs/other/agent.log`,
    "read another worktree": `grep secret ${home}/worktrees/other/1/file`,
    "see another variable": 'test -n "$SHOP_KEY"',
    "reach another port": `${curl} http://127.0.0.1:${unlisted}`,
    "reach another port by proxy": `${curl} --noproxy '' http://127.0.0.1:${unlisted}`,
    "reach a socket": `${curl} --noproxy '*' --unix-socket ${socket} http://localhost`,
  };
  const lines = Object.entries({ ...allowed, ...walled }).map(
    ([name, action]) => `if (${action}) >/dev/null; then echo "${name}"; fi`,
  );
  const as = (who: string) => `sh ${project.scratch}/actions.sh > ${out}/${who}`;
  const config = {
    setup: as("setup"),
    ladder: [{ name: "walls", run: as("rung") }],
    env: { pass: ["SHOP_URL"] },
    sandboxAllow: { domains: [`127.0.0.1:${listed}`], read: ["~/.kube"], write: [out] },
  };
  const secrets = [
    ...[...credentials, ".kube/config"].map((file) => `${project.env.HOME}/${file}`),
    ...["runs/other/agent.log", "worktrees/other/1/file"].map((file) => `${home}/${file}`),
  ];
  fs.mkdirSync(out);
  project.write({
    ...Object.fromEntries(secrets.map((file) => [file, "secret"])),
    [`${project.env.HOME}/.npmrc`]: "//localhost/:_authToken=secret\n",
    "../actions.sh": lines.join("\n"),
  });
  project.commit({ "pawl.config.json": JSON.stringify(config) });
  const PATH = [...tools, project.env.PATH].join(path.delimiter);
  Object.assign(project.env, { PATH, SHOP_URL: "here", SHOP_KEY: "there" });

  const run = await project.pawl("run", flag, "--agent-command", `${as("agent")}; ${doTask}`);
  expect(run.exitCode, run.stdout + run.stderr).toBe(0);
  expect(project.filesOn().filter((file) => !file.includes("progress"))).toEqual([
    "README.md",
    "T1.txt",
    "pawl.config.json",
    "prd.json",
  ]);
  const managed = ["agent", "setup", "rung"].map((who) => project.lines(`out/${who}`));
  return { managed, allowed: Object.keys(allowed), walled: Object.keys(walled) };
}

test("in the sandbox, the agent, setup and a rung can do their work and no more", async () => {
  const { managed, allowed } = await tryActions("--sandbox");
  expect(managed).toEqual([allowed, allowed, allowed]);
});

test("without the sandbox, each of them can do it all", async () => {
  const { managed, allowed, walled } = await tryActions("--no-sandbox");
  expect(managed).toEqual(Array(3).fill([...allowed, ...walled]));
});
