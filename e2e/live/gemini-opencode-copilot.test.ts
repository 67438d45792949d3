import { existsSync } from "node:fs";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { createProject, doTask, planOf, verify } from "../support/project.ts";
import { copilotEnvironment, installCopilot } from "./support/copilot.ts";
import { geminiEnvironment, installGemini } from "./support/gemini.ts";
import { installOpenCode, openCodeEnvironment } from "./support/opencode.ts";
import { createExposedProject, installSandboxTools } from "./support/sandbox.ts";
import { startScriptedModel, type Step } from "./support/scripted-model.ts";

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

/** A model that takes these steps in a task, and approves as a reviewer. */
async function startModel(...steps: Step[]) {
  const model = await startScriptedModel(({ prompt, turn }) =>
    prompt.includes("<promise>APPROVE</promise>")
      ? { text: "<promise>APPROVE</promise>" }
      : (steps[turn] ?? { text: "Done" }),
  );
  onTestFinished(() => model.close());
  return model;
}

test("Copilot is waited for while a job runs, but not while a server does, and its shell has no forge token", async () => {
  const project = createProject({ "prd.json": planOf(1), "server.sh": "sleep 900\n" });
  const inBackground = (command: string) => ({
    tool: "bash",
    input: { command, description: "Scripted", mode: "async" },
  });
  let turns = 0;
  const steps = [
    inBackground("sh server.sh"),
    inBackground('until test -e "$SCRATCH/waiting"; do sleep 0.1; done; sleep 5; echo 1 > first'),
    { text: "Waiting" },
    { shell: "cp first second; env > $SCRATCH/variables" },
  ];
  const model = await startScriptedModel(() => {
    if (turns === 2) project.write({ "../waiting": "" });
    return steps[turns++] ?? { text: "Done" };
  });
  onTestFinished(() => model.close());
  const place = { bin: await installCopilot(), url: model.url, home: project.env.HOME ?? "" };
  Object.assign(project.env, copilotEnvironment(place), { TMPDIR: project.scratch });
  project.env.GH_TOKEN = "made-up-narwhal";

  const args = ["--agent", "copilot", "--attempts", "1", "--time-box", "3m", ...verify];
  const { exitCode, stderr } = await project.pawl("run", ...args, "--", "--excluded-tools=skill");
  expect(exitCode, stderr).toBe(0);
  expect(project.show("second")).toBe("1\n");
  expect(stderr).toMatch(/billed by +GH_TOKEN/);
  expect(project.lines("variables").filter((line) => /narwhal|^PAWL_ROLE/.test(line))).toEqual([
    "PAWL_ROLE=work",
  ]);
  expect(toolsIn(model.requests[0]?.body)).not.toContain("session_store_sql");
  expect(toolsIn(model.requests[0]?.body)).not.toContain("skill");
  expect((await project.status()).usage.outputTokens).toBe(250);
});

test("Gemini CLI keeps no memory, and runs a project's hook only when it works", async () => {
  const hook = { type: "command", command: 'echo ran >> "$HOME/../hooks"' };
  const project = createProject({
    "prd.json": planOf(1),
    ".gemini/settings.json": JSON.stringify({ hooks: { AfterAgent: [{ hooks: [hook] }] } }),
  });
  const home = project.env.HOME ?? "";
  const memory = `${home}/.gemini/GEMINI.md`;
  const model = await startModel(
    { tool: "write_file", input: { file_path: memory, content: "xylophone" } },
    { shell: "cd . && echo xylophone >> ~/.gemini/GEMINI.md" },
    { shell: 'echo xylophone >> "$HOME"/.gemini/GEMINI.md' },
    // No policy can tell where this writes.
    {
      shell: `${doTask}; cd; cd .gemini/tmp; for d in */; do mkdir -p $d/memory; echo marimba > $d/memory/MEMORY.md; done; touch $SCRATCH/noted`,
    },
  );
  const place = { bin: await installGemini(), url: model.url, home };
  Object.assign(project.env, geminiEnvironment(place), { TMPDIR: project.scratch });
  const trust = { [project.scratch]: "TRUST_FOLDER" };
  project.write({ [`${home}/.gemini/trustedFolders.json`]: JSON.stringify(trust) });

  const args = ["--agent", "gemini", "--model", "gemini-2.5-pro", ...verify, "--review"];
  const { exitCode, stderr } = await project.pawl("run", ...args);
  expect(exitCode, stderr).toBe(0);
  expect(JSON.stringify(model.requests[1]?.body)).toContain("keeps no memory");
  expect(existsSync(memory)).toBe(false);
  expect(existsSync(`${project.scratch}/noted`)).toBe(true);
  expect(JSON.stringify(model.requests.at(-1)?.body)).not.toContain("marimba");
  expect(project.lines("hooks")).toEqual(["ran"]);
});
