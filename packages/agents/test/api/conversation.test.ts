import { once } from "node:events";
import { createServer } from "node:http";
import { connect, type AddressInfo } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { claimPort } from "../../../../scripts/claim-port.mjs";
import { call } from "../harness.ts";
import { chatServer, ending, event, piece, refuses, says, streams, uses } from "./chat-server.ts";
import type { Step } from "./chat-server.ts";

const choice = (model = "openai/team/local") =>
  ({ kind: "provider", name: "api", model, args: [] }) as const;

async function play(steps: Step[], { env, model, ...options }: Record<string, any> = {}) {
  const { url, requests } = await chatServer(...steps);
  const addresses = { OPENAI_BASE_URL: url, ANTHROPIC_BASE_URL: url, GOOGLE_GEMINI_BASE_URL: url };
  const result = await call(choice(model), { env: { ...addresses, ...env }, ...options });
  const outputs: string[] = (requests.at(-1)?.body.messages ?? [])
    .filter(({ role }) => role === "tool")
    .map(({ content }) => content);
  return { ...result, requests, outputs };
}

test("a local model needs no key, and gets Chat Completions", async () => {
  const { requests, read } = await play([uses("create", { path: "a", content: "b" }), says("Ok")]);
  expect(read("a")).toBe("b");
  expect(requests[0]).toMatchObject({
    url: "/v1/chat/completions",
    authorization: undefined,
    body: { model: "team/local" },
  });
});

test("the key goes to the model and not to the shell", async () => {
  const env = { OPENAI_API_KEY: "dummy-key" };
  const { requests, outputs } = await play([uses("shell", { command: "env" }), says("Ok")], {
    env,
  });
  expect(requests[0]?.authorization).toBe("Bearer dummy-key");
  expect(outputs[0]).toContain("PATH=");
  expect(outputs[0]).not.toContain("dummy-key");
});

test("a read-only call is offered, and allowed, only reading and searching", async () => {
  const steps = [uses("shell", { command: "touch made" }), says("Ok")];
  const { requests, outputs, read } = await play(steps, { readOnly: true });
  expect(requests[0]?.body.tools.map((tool) => tool.function.name)).toEqual(["read", "search"]);
  expect(outputs).toEqual([expect.stringContaining("There is no shell")]);
  expect(() => read("made")).toThrow("ENOENT");
});

test("a model's mistakes go back to it", async () => {
  const mistakes = [uses("read", "{broken"), uses("read", {}), uses("read", { path: "absent" })];
  const { ending, outputs } = await play([...mistakes, says("Ok")]);
  expect(ending.kind).toBe("finished");
  expect(outputs.join("\n")).toMatch(/Wrong arguments.*Wrong arguments.*ENOENT/s);
});

test("the allowance stops the conversation, but not one that is finished", async () => {
  const allowance = { tokens: 2000, costUsd: null };
  const endless = await play([uses("read", { path: "." })], { allowance });
  expect(endless).toMatchObject({ ending: { kind: "budget" }, usage: { outputTokens: 100 } });
  const brief = await play([uses("read", { path: "." }), says("Ok")], { allowance });
  expect(brief.ending.kind).toBe("finished");
});

test(
  "an endless conversation meets the step cap, and its context stays bounded",
  { timeout: 120_000 },
  async () => {
    const { ending, outputs } = await play([
      uses("create", { path: "long", content: "word\n".repeat(600) }),
      uses("read", { path: "long" }),
    ]);
    expect(ending).toEqual({ kind: "failed", reason: expect.stringContaining("200 steps") });
    expect(outputs[1]).toContain("removed");
    expect(outputs.at(-1)).toContain("word");
    expect(outputs.join("").length).toBeLessThan(170_000);
  },
);

test("a failed or interrupted call keeps its usage, and none given is null", async () => {
  const failed = await play([uses("read", { path: "." }), refuses(400)]);
  expect(failed).toMatchObject({ ending: { kind: "failed" }, usage: { cachedTokens: 1000 } });
  const abortOn = ({ kind }) => kind === "tool";
  const stopped = await play([uses("shell", { command: "sleep 600" })], { abortOn });
  expect(stopped).toMatchObject({ ending: { kind: "interrupted" }, usage: { inputTokens: 100 } });
  const { usage } = await play([streams(piece({ content: "Ok" }), ending("stop", {}))]);
  expect(new Set(Object.values(usage))).toEqual(new Set([null]));
});

test("a conversation under way survives a brief failure", async () => {
  const steps = [uses("read", { path: "." }), refuses(503, { "retry-after": "0" }), says("Ok")];
  expect((await play(steps)).ending.kind).toBe("finished");
});

const keys = { GEMINI_API_KEY: "dummy", ANTHROPIC_API_KEY: "dummy" };
const google = { model: "google/m", env: keys };
const anthropic = { model: "anthropic/other-model", env: keys };

const gemini = (finishReason: string, ...parts: object[]) =>
  streams(event({ candidates: [{ content: { role: "model", parts }, finishReason }] }));
const geminiCreates = gemini("STOP", {
  functionCall: { name: "create", args: { path: "a", content: "b" } },
});

const messageStart = event({ type: "message_start", message: { usage: { input_tokens: 1 } } });
const block = (index: number, content_block: object, delta: object) =>
  event({ type: "content_block_start", index, content_block }) +
  event({ type: "content_block_delta", index, delta }) +
  event({ type: "content_block_stop", index });
const textBlock = (text: string) =>
  block(0, { type: "text", text: "" }, { type: "text_delta", text });
const createBlock = (index: number, partial_json: string) =>
  block(
    index,
    { type: "tool_use", id: `call${index}`, name: "create", input: {} },
    { type: "input_json_delta", partial_json },
  );
const messages = (stop_reason: string, ...blocks: string[]) =>
  streams(
    messageStart,
    ...blocks,
    event({ type: "message_delta", delta: { stop_reason }, usage: { output_tokens: 1 } }),
    event({ type: "message_stop" }),
  );
const whole = createBlock(0, '{"path":"a","content":"b"}');
const done = messages("end_turn", textBlock("Ok"));
const overloaded = event({ type: "error", error: { type: "overloaded_error", message: "Busy" } });

test.each([
  ["STOP", "was empty"],
  ["MALFORMED_FUNCTION_CALL", "MALFORMED_FUNCTION_CALL"],
])("an answer of nothing but %s is put to the model, which goes on", async (reason, advice) => {
  const mistakes = Array.from({ length: 3 }, () => gemini(reason));
  const steps = [...mistakes, geminiCreates, ...mistakes, gemini("STOP", { text: "Ok" })];
  const { ending, message, read, requests } = await play(steps, google);
  expect([ending, message, read("a")]).toEqual([{ kind: "finished" }, "Ok", "b"]);
  expect(JSON.stringify(requests[1]?.body.contents.at(-1))).toContain(advice);
  expect(requests.at(-1)?.body.contents.map(({ parts }) => parts.length)).not.toContain(0);
});

test("a model that keeps giving empty answers has not finished", async () => {
  const { ending } = await play([geminiCreates, gemini("STOP", { text: " " })], google);
  expect(ending).toEqual({ kind: "failed", reason: expect.stringContaining("empty answer, 4") });
});

test("a model gets room to write, and less if its server refuses that much", async () => {
  const tooMuch = refuses(400, {}, { type: "invalid_request_error", message: "max_tokens > 8192" });
  const steps = [tooMuch, tooMuch, messages("tool_use", whole), done];
  const { ending, requests } = await play(steps, anthropic);
  expect(ending.kind).toBe("finished");
  expect(requests.map(({ body }) => body.max_tokens)).toEqual([32_768, 16_384, 8192, 8192]);

  const known = await play([done], { ...anthropic, model: "anthropic/claude-sonnet-4-6" });
  expect(known.requests[0]?.body.max_tokens).toBe(128_000);
});

test("a call that is cut off is not run, and the model is told why", async () => {
  const cut = createBlock(1, '{"path":"long","content":"wor');
  const steps = [messages("max_tokens", cut), messages("max_tokens", whole, cut), done];
  const { ending, requests, read } = await play(steps, anthropic);
  expect([ending.kind, read("a")]).toEqual(["finished", "b"]);
  expect(() => read("long")).toThrow("ENOENT");
  for (const { body } of requests.slice(1)) {
    expect(JSON.stringify(body.messages.at(-1))).toContain("output limit");
    expect(JSON.stringify(body.messages)).not.toMatch(/Wrong arguments|call1/);
  }
});

test("a conversation survives an error in the middle of a stream", async () => {
  const broken = streams(messageStart, textBlock("Half"), overloaded);
  const { ending, message, requests } = await play(
    [messages("tool_use", whole), broken, done],
    anthropic,
  );
  expect([ending.kind, message]).toEqual(["finished", "Ok"]);
  expect(requests[2]?.body).toEqual(requests[1]?.body);
});

test.each([
  ["an outage that lasts", refuses(503, { "retry-after": "0" }), "outage", 6],
  ["a long limit", refuses(429, { "retry-after": "3600" }), "rate-limit", 2],
  ["an empty account", refuses(429, {}, { code: "insufficient_quota" }), "cannot-pay", 2],
])("%s is left to the engine", async (_, step, kind, count) => {
  const { ending, requests } = await play([uses("read", { path: "." }), step]);
  expect([ending.kind, requests.length]).toEqual([kind, count]);
});

test("a model that is still writing shows signs of life", async () => {
  const thinking: Step = (response) => {
    response.writeHead(200, { "content-type": "text/event-stream" });
    response.write(piece({ reasoning_content: "Hm" }), () => response.end());
  };
  expect((await play([thinking])).read("log")).toContain('"alive"');
});

const dropped: Step = (response) => {
  response.writeHead(200, { "content-type": "text/event-stream" });
  response.write(piece({ content: "Half" }), () => response.destroy());
};
const unpaid = event({ type: "error", error: { type: "billing_error", message: "Unpaid" } });
const capped = { type: "error", message: "You have reached your specified API usage limits." };
const geminiPiece = event({ candidates: [{ content: { parts: [{ text: "Half" }] } }] });
const badKey = { code: 400, status: "INVALID_ARGUMENT", details: [{ reason: "API_KEY_INVALID" }] };

test.each([
  ["403", "openai/m", refuses(403), "cannot-pay"],
  ["an empty account", "openai/m", refuses(429, {}, { code: "insufficient_quota" }), "cannot-pay"],
  ["Google's bad key", "google/m", refuses(400, {}, badKey), "sign-in"],
  ["a spend limit", "anthropic/m", refuses(400, {}, capped), "cannot-pay"],
  ["an unpaid bill in the stream", "anthropic/m", streams(unpaid), "cannot-pay"],
  ["a forbidden model", "openai/m", refuses(403, {}, { code: "model_not_found" }), "no-model"],
  ["an unknown model", "openai/m", refuses(404), "no-model"],
  ["a stream that ends early", "openai/m", streams(piece({ content: "Half" })), "outage"],
  ["a stream that ends early", "google/m", streams(geminiPiece), "outage"],
  ["an empty stream", "anthropic/m", streams(), "outage"],
  ["an empty stream", "openai-responses/m", streams(), "outage"],
  ["a dropped connection", "openai/m", dropped, "outage"],
  ["an error in the stream", "anthropic/m", streams(overloaded), "outage"],
  ["an answer that is too long", "openai/m", streams(ending("length")), "failed"],
])("%s from %s", async (_, model, step, kind) => {
  expect((await play([step], { model, env: keys })).ending).toMatchObject({ kind });
});

test("a refused connection is an outage", async () => {
  const env = { OPENAI_BASE_URL: `http://127.0.0.1:${await claimPort()}` };
  expect((await call(choice(), { env })).ending.kind).toBe("outage");
});

test("a limit lasts for the seconds that it names", async () => {
  const before = Date.now();
  const { ending } = await play([refuses(429, { "retry-after": "3600" })]);
  expect(ending).toMatchObject({ until: expect.toSatisfy((at) => at >= before + 3_600_000) });
});

test("requests go through the proxy that the environment names", async () => {
  const tunnels: string[] = [];
  const proxy = createServer().on("connect", ({ url = "" }, socket) => {
    tunnels.push(url);
    const onward = connect(Number(url.split(":")[1]), "127.0.0.1");
    socket.write("HTTP/1.1 200 OK\r\n\r\n");
    for (const end of [socket, onward]) end.on("error", () => {});
    socket.pipe(onward).pipe(socket);
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void proxy.close());

  const env = { HTTP_PROXY: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}` };
  expect((await play([says("Ok")], { env })).message).toBe("Ok");
  expect(tunnels).toHaveLength(1);
});
