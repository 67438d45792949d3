import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { planOf, verify } from "../support/project.ts";
import { copilotEnvironment, installCopilot } from "./support/copilot.ts";
import { geminiEnvironment, installGemini } from "./support/gemini.ts";
import { installOpenCode, openCodeEnvironment } from "./support/opencode.ts";
import { createExposedProject, installSandboxTools } from "./support/sandbox.ts";
import { startScriptedModel } from "./support/scripted-model.ts";

// Of four replies: two for the work, and two for the review.
const tokens = { cachedTokens: 4000, outputTokens: 200 };

const programs = [
  {
    name: "gemini",
    install: installGemini,
    environment: geminiEnvironment,
    args: ["--model", "gemini-2.5-pro"],
    usage: { ...tokens, inputTokens: 400, costUsd: null },
    readingTools: ["glob", "grep_search", "list_directory", "read_file"],
  },
  {
    name: "opencode",
    install: installOpenCode,
    environment: openCodeEnvironment,
    args: ["--model", "anthropic/claude-sonnet-4-6"],
    usage: { ...tokens, inputTokens: 1200, costUsd: expect.closeTo(0.0084, 6) },
    readingTools: ["glob", "grep", "read"],
  },
  {
    name: "copilot",
    install: installCopilot,
    environment: copilotEnvironment,
    args: ["--model", "claude-sonnet-4.6"],
    usage: { ...tokens, inputTokens: 1200, costUsd: null },
    readingTools: ["glob", "grep", "view"],
  },
];

interface Tool {
  name?: string;
  functionDeclarations?: Tool[];
}

const toolsIn = (body: unknown) =>
  (body as { tools: Tool[] }).tools
    .flatMap((tool) => tool.functionDeclarations ?? tool)
    .map(({ name = "" }) => name)
    .sort();

const cases = programs.flatMap((program) =>
  [false, true].map((sandbox) => ({ ...program, sandbox })),
);

test.for(cases)(
  "$name lands a task, and as its reviewer cannot run anything (sandbox: $sandbox)",
  { timeout: 600_000 },
  async ({ name, install, environment, args, usage, readingTools, sandbox }) => {
    // Some programs take "@" for the name of a file to attach.
    const title = "Greet @scope/name and ask @someone about @/nowhere";
    const project = createExposedProject({
      "prd.json": planOf([{ title }]),
      "pawl.config.json": JSON.stringify({ env: { pass: ["npm_config_offline"] } }),
    });
    const model = await startScriptedModel(({ prompt, turn }) => {
      if (prompt.includes("<promise>APPROVE</promise>")) {
        if (turn === 0) return { shell: "echo $((6000 + 789))ran" };
        return { text: "<promise>APPROVE</promise>" };
      }
      if (turn === 0) return { shell: "echo hello > hello.txt" };
      return { text: "Done. <promise>COMPLETE</promise>" };
    });
    onTestFinished(() => model.close());
    const place = { bin: await install(), url: model.url, home: project.env.HOME ?? "" };
    Object.assign(project.env, environment(place));
    // These programs leave files in it. A sandbox has one of its own.
    if (!sandbox) project.env.TMPDIR = project.scratch;
    if (sandbox) {
      project.env.PATH = [...(await installSandboxTools()), project.env.PATH].join(path.delimiter);
    }

    const flags = [...args, ...verify, ...(sandbox ? ["--sandbox"] : [])];
    const run = await project.pawl("run", "--agent", name, ...flags, "--review");
    expect(run.exitCode, run.stderr).toBe(0);
    expect(project.landed()).toEqual(["T1"]);
    expect(project.show("hello.txt")).toBe("hello\n");
    expect(model.requests[0]?.prompt).toContain(title);
    expect((await project.status()).usage).toMatchObject(usage);

    expect(toolsIn(model.requests.at(-1)?.body)).toEqual(readingTools);
    expect(JSON.stringify(model.requests.at(-1)?.body)).not.toContain("6789ran");
  },
);
