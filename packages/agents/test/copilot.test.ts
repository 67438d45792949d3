import { readdirSync } from "node:fs";
import { unknownUsage } from "@pawl/engine/ports";
import { expect, test } from "vitest";
import { call, captured, scratchFolder } from "./harness.ts";
import { standIn } from "./stand-in.ts";

const stream = (name) => captured(name, "copilot");

function run(events, after = "", { args = [], env = {}, ...options } = {}) {
  const choice = { kind: "provider", name: "copilot", args };
  return call(choice, { ...options, env: { ...standIn("copilot", events, after), ...env } });
}

test("an API that cannot be reached is an outage", async () => {
  expect((await run(stream("connection-refused"), "exit 1")).ending.kind).toBe("outage");
});

test("no login is a sign-in failure, and any other early exit shows its stderr", async () => {
  const exitWith = async (line) => (await run([], `echo '${line}' >&2; exit 1`)).ending;
  expect(await exitWith("Error: No authentication information found.")).toMatchObject({
    kind: "sign-in",
  });
  expect(await exitWith('Error: Model "m" from --model flag is not available.')).toMatchObject({
    kind: "no-model",
  });
  expect(await exitWith("No such option")).toEqual({
    kind: "failed",
    reason: expect.stringContaining("No such option"),
  });
});

test.each([
  ["quota", "quota_exceeded", "cannot-pay"],
  ["quota", "billing_not_configured", "cannot-pay"],
  ["rate_limit", "user_weekly_rate_limited", "rate-limit"],
  ["query", "model_not_supported", "no-model"],
])("an error of the type %s and the code %s ends as %s", async (errorType, errorCode, kind) => {
  const error = { type: "session.error", data: { errorType, errorCode } };
  expect((await run([error], "exit 1")).ending.kind).toBe(kind);
});

test("a sub-agent's message is not the agent's", async () => {
  const aside = { type: "assistant.message", agentId: "explore", data: { content: "Found it" } };
  expect((await run([...stream("ok"), aside])).message).toContain("All done.");
});

test.for(["true", "echo junk >", "mkfifo"])(
  "a usage file made by `%s` leaves usage unknown, and is removed",
  async (command) => {
    const TMPDIR = scratchFolder();
    const after = `${command} "$(echo "$TMPDIR"/*)/usage.json"`;
    const result = await run(stream("ok"), after, { env: { TMPDIR } });
    expect(result).toMatchObject({ ending: { kind: "finished" }, usage: unknownUsage });
    expect(result.read("args")).toContain(`--usage-output-file ${TMPDIR}/`);
    expect(readdirSync(TMPDIR)).toEqual([]);
  },
);

test("a TMPDIR that does not exist is an ending that names the cure", async () => {
  const { ending } = await run([], "", { env: { TMPDIR: `${scratchFolder()}/absent` } });
  expect(ending).toEqual({ kind: "missing", reason: expect.stringContaining("Set TMPDIR") });
});

test("the user's permissions replace Pawl's, except in a read-only call", async () => {
  const args = ["--allow-tool", "write", "--available-tools", "bash", "--no-ask-user"];
  expect((await run([])).read("args")).toContain("--allow-all");
  expect((await run([], "", { args })).read("args")).toMatch(
    /json --disable-builtin-mcps --excluded-tools=session_store_sql --allow-tool write/,
  );
  expect((await run([], "", { args, readOnly: true })).read("args")).toMatch(
    /mcps --available-tools=view,glob,grep,rg --no-ask-user\n$/,
  );
});
