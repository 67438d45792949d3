import {
  existsSync,
  mkdirSync,
  readdirSync,
  realpathSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { expect, test } from "vitest";
import { forgetWorktree } from "../src/gemini/memory.ts";
import { call, captured, scratchFolder } from "./harness.ts";
import { standIn } from "./stand-in.ts";

const stream = (name) => captured(name, "gemini");
const say = (content) => ({ type: "message", role: "assistant", content, delta: true });

function run(events, after = "", { args = [], env = {}, ...options } = {}) {
  const choice = { kind: "provider", name: "gemini", args };
  return call(choice, { ...options, env: { ...standIn("gemini", events, after), ...env } });
}

test.for([
  ["daily-quota", 173, { kind: "rate-limit", until: null }],
  ["connection-refused", 1, { kind: "outage" }],
  ["cut-stream", 0, { kind: "outage" }],
  ["turn-limit", 53, { kind: "failed" }],
] as const)("%s, with exit status %i", async ([name, status, ending]) => {
  expect((await run(stream(name), `exit ${status}`)).ending).toMatchObject(ending);
});

test("no login, and a key that is refused with HTTP 400, are sign-in failures", async () => {
  expect((await run([], "exit 41")).ending.kind).toBe("sign-in");
  const error = { message: "[API Error: API key not valid. Please pass a valid API key.]" };
  const refused = await run([{ type: "result", status: "error", error }], "exit 144");
  expect(refused.ending.kind).toBe("sign-in");
});

test("a failure keeps its counts, and zeros are unknown", async () => {
  expect((await run(stream("turn-limit"), "exit 53")).usage.inputTokens).toBe(200);
  expect((await run(stream("cut-stream"))).usage.inputTokens).toBeNull();
});

test.for([
  ["Attempt 4 failed with status 503. Retrying with backoff... _ApiError: {}", "outage"],
  ["Attempt 4 failed with 5xx error. Retrying with backoff...", "outage"],
  ["Attempt 4 failed. Retrying with backoff... Error: fetch failed", "outage"],
  ["Attempt 4 failed with status 429. Retrying with backoff...", "rate-limit"],
  ["Attempt 4 failed: Rate limit reached.", "rate-limit"],
  ["Attempt 1 failed: Your project has exceeded its monthly spending cap.", "cannot-pay"],
])("it is stopped at: %s", async ([line, kind]) => {
  expect((await run([], `echo '${line}' >&2; sleep 600`)).ending.kind).toBe(kind);
});

test("earlier retries are shown, and it may recover", async () => {
  const after = `echo 'Attempt 3 failed with status 500. Retrying with backoff...' >&2`;
  const { ending, activities } = await run([], after);
  expect(ending.kind).toBe("failed");
  expect(activities).toEqual([{ kind: "text", text: expect.stringContaining("HTTP 500") }]);
});

test("pieces of text are joined, so that a secret across two is masked", async () => {
  const events = [say("It is hunter2"), say("hunter2."), { type: "result", status: "success" }];
  const result = await run(events, "", { supervision: { secrets: ["hunter2hunter2"] } });
  expect(result.activities).toEqual([{ kind: "text", text: result.message }]);
  expect(result.message).toMatch(/^It is .+\.$/);
  expect(result.message).not.toContain("hunter2");
});

test("the user's approval mode replaces Pawl's", async () => {
  expect((await run([])).read("args")).toContain("--approval-mode yolo");
  const { read } = await run([], "", { args: ["--approval-mode=auto_edit"] });
  expect(read("args")).not.toContain("yolo");
});

test("a read-only call drops the user's grants, and its policy lasts only as long as it", async () => {
  const TMPDIR = scratchFolder();
  const args = ["-y", "--allowed-tools", "write_file", "replace", "--debug"];
  const after = 'cat "$TMPDIR"/*/*.toml > policy';
  const { read } = await run([], after, { args, readOnly: true, env: { TMPDIR } });
  expect(read("args")).toMatch(/--approval-mode=default --admin-policy=\S+ --debug\n$/);
  expect(read("policy")).toContain('decision = "deny"');
  expect(readdirSync(TMPDIR)).toEqual([]);
});

test("the policy against memory leaves those of the user's settings in force", async () => {
  const HOME = scratchFolder();
  mkdirSync(`${HOME}/.gemini`);
  const settings = '{ // Mine\n "adminPolicyPaths": ["/rules//a"] /* and no more */ }';
  writeFileSync(`${HOME}/.gemini/settings.json`, settings);
  expect((await run([], "", { env: { HOME } })).read("args")).toMatch(
    /--admin-policy=\S+no-memory.toml --admin-policy=\/rules\/\/a\n$/,
  );
});

test.each([
  ["tree", ["other", "../../mine"]],
  ["../../mine", ["tree", "other", "../../mine"]],
  ["link", ["tree", "other", "../../mine"]],
])("where the worktree's folder is %s, the memories of %j stay", (name, kept) => {
  const HOME = realpathSync(scratchFolder());
  const folders = ["tree", "other", "../../mine"];
  const memory = (folder) => `${HOME}/.gemini/tmp/${folder}/memory`;
  for (const folder of folders) mkdirSync(memory(folder), { recursive: true });
  symlinkSync(`${HOME}/mine`, `${HOME}/.gemini/tmp/link`);
  writeFileSync(`${HOME}/.gemini/projects.json`, JSON.stringify({ projects: { [HOME]: name } }));
  forgetWorktree({ cwd: HOME, env: { HOME } });
  expect(folders.filter((folder) => existsSync(memory(folder)))).toEqual(kept);
});

test("a prompt is never taken for a slash command", async () => {
  expect((await run([], "", { prompt: "/clear it" })).read("input")).toMatch(/^[^/]+\/clear it$/);
});
