import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { doTask, planOf, verify } from "../support/project.ts";
import { copilotEnvironment, installCopilot } from "./support/copilot.ts";
import { geminiEnvironment, installGemini } from "./support/gemini.ts";
import { installOpenCode, openCodeEnvironment } from "./support/opencode.ts";
import { createExposedProject, installSandboxTools } from "./support/sandbox.ts";
import { startScriptedModel } from "./support/scripted-model.ts";

test.for([
  ["gemini", "gemini-2.5-pro", installGemini, geminiEnvironment, []],
  ["opencode", "anthropic/claude-sonnet-4-6", installOpenCode, openCodeEnvironment, []],
  ["copilot", "claude-sonnet-4.6", installCopilot, copilotEnvironment, []],
  ["acp", "gemini-2.5-pro", installGemini, geminiEnvironment, ["--", "gemini", "--acp"]],
] as const)(
  "%s lands a task in the sandbox",
  { timeout: 600_000 },
  async ([agent, model, install, environment, command]) => {
    const config = { agent, model, sandbox: true, env: { pass: ["npm_config_offline"] } };
    const project = createExposedProject({
      "prd.json": planOf(1),
      "pawl.config.json": JSON.stringify(config),
    });
    const shell = `touch ${project.dir}/stray; ${doTask}`;
    const server = await startScriptedModel(({ turn }) =>
      turn === 0 ? { shell } : { text: "Done." },
    );
    onTestFinished(() => server.close());
    const env = environment({
      bin: await install(),
      url: server.url,
      home: project.env.HOME ?? "",
    });
    const PATH = [...(await installSandboxTools()), env.PATH].join(path.delimiter);
    Object.assign(project.env, env, { PATH });

    const run = await project.pawl("run", "-n", "1", ...verify, ...command);
    expect(run.exitCode, run.stdout + run.stderr).toBe(0);
    expect(project.landed()).toEqual(["T1"]);
    expect(project.git("status", "--short")).toBe("");
  },
);

test.for([
  ["a forwarded port", []],
  // The way to every vendor. A loopback address goes that way if it is allowed with all its ports.
  ["the proxy", ["127.0.0.1"]],
] as const)("api lands a task in the sandbox, through %s", async ([, domains]) => {
  const config = { agent: "api", model: "anthropic/scripted", sandboxAllow: { domains } };
  const project = createExposedProject({
    "prd.json": planOf(1),
    "pawl.config.json": JSON.stringify(config),
  });
  const shell = `touch ${project.dir}/stray; ${doTask}`;
  const server = await startScriptedModel(({ turn }) =>
    turn === 0 ? { shell } : { text: "Done." },
  );
  onTestFinished(() => server.close());
  Object.assign(project.env, {
    PATH: [...(await installSandboxTools()), project.env.PATH].join(path.delimiter),
    ANTHROPIC_BASE_URL: server.url,
    ANTHROPIC_API_KEY: "dummy",
  });

  const run = await project.pawl("run", "--sandbox", "-n", "1", ...verify);
  expect(run.exitCode, run.stdout + run.stderr).toBe(0);
  expect(project.landed()).toEqual(["T1"]);
  expect(JSON.stringify(server.requests[1]?.body)).toMatch(
    /stray.{0,3}: (Read-only|Operation not)/,
  );
  expect(project.git("status", "--short")).toBe("");
});
