import { expect, onTestFinished, test } from "vitest";
import { createProject, doTask, planOf, verify } from "../support/project.ts";
import { startScriptedModel } from "./support/scripted-model.ts";

const protocols = [
  {
    model: "google/scripted",
    address: "GOOGLE_GEMINI_BASE_URL",
    key: "GEMINI_API_KEY",
    fresh: 200,
  },
  {
    model: "anthropic/scripted",
    address: "ANTHROPIC_BASE_URL",
    key: "ANTHROPIC_API_KEY",
    fresh: 600,
  },
  { model: "openai/scripted", address: "OPENAI_BASE_URL", key: "OPENAI_API_KEY", fresh: 200 },
  {
    model: "openai-responses/scripted",
    address: "OPENAI_BASE_URL",
    key: "OPENAI_API_KEY",
    fresh: 200,
  },
];

async function arrange(
  { model, address, key }: (typeof protocols)[number],
  script: Parameters<typeof startScriptedModel>[0],
) {
  const server = await startScriptedModel(script);
  onTestFinished(() => server.close());
  const project = createProject({ "prd.json": planOf(1) });
  Object.assign(project.env, { [address]: server.url, [key]: "dummy" });
  const run = (...flags: string[]) =>
    project.pawl("run", "--agent", "api", "--model", model, ...verify, ...flags);
  return { project, server, run };
}

test.each(protocols)("$model lands a task, and its tokens are counted", async (protocol) => {
  const { project, server, run } = await arrange(protocol, ({ turn }) =>
    turn === 0 ? { shell: doTask } : { text: "Done. <promise>COMPLETE</promise>" },
  );
  const { exitCode, stderr } = await run();

  expect(exitCode, stderr).toBe(0);
  expect(project.show("T1.txt")).toBe("T1\n");
  expect(server.requests.map(({ model }) => model)).toEqual(["scripted", "scripted"]);
  expect((await project.status()).usage).toMatchObject({
    inputTokens: protocol.fresh,
    cachedTokens: 2000,
    outputTokens: 100,
    costUsd: null,
  });
});

test.each(protocols)("$model exits 5 on a bad key", async (protocol) => {
  const { server, run } = await arrange(protocol, () => ({ fault: "401" }));
  const { exitCode, stderr } = await run();
  expect(exitCode, stderr).toBe(5);
  expect(server.requests).toHaveLength(1);
});

test("--max-tokens stops a model that would go on for ever", async () => {
  const { server, run } = await arrange(protocols[0]!, () => ({ shell: "true" }));
  const { exitCode, stderr } = await run("--max-tokens", "3000");
  expect(exitCode, stderr).toBe(1);
  expect(stderr).toContain("--max-tokens");
  expect(server.requests).toHaveLength(3);
});

test("Anthropic is told what to cache", async () => {
  const { server, run } = await arrange(protocols[1]!, ({ turn }) =>
    turn === 0 ? { shell: doTask } : { text: "Done." },
  );
  await run();
  const marked = { content: [{ cache_control: { type: "ephemeral" } }] };
  expect(server.requests[1]?.body).toMatchObject({ messages: [marked, {}, marked] });
});
