import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { until } from "../support/gate.ts";
import { createProject, doTask, planOf, verify } from "../support/project.ts";
import { claudeEnvironment, installClaude } from "./support/claude.ts";
import { codexEnvironment, installCodex } from "./support/codex.ts";
import { pathWith } from "./support/install.ts";
import { startScriptedModel, type ModelRequest, type Step } from "./support/scripted-model.ts";

let claudeBin: string;
let codexBin: string;
beforeAll(async () => {
  [claudeBin, codexBin] = await Promise.all([installClaude(), installCodex()]);
});

const hourMs = 3_600_000;
const works = ({ turn }: ModelRequest): Step => (turn === 0 ? { shell: doTask } : { text: "Done" });
const agentOf = ({ model }: ModelRequest) => (model.startsWith("claude") ? "claude" : "codex");

/** A project with one task, and both programs pointed at one scripted model. */
async function arrange(script: (request: ModelRequest) => Step) {
  const project = createProject({ "prd.json": planOf(1) });
  const model = await startScriptedModel(script);
  onTestFinished(() => model.close());
  const options = { url: model.url, home: project.env.HOME ?? "" };
  Object.assign(
    project.env,
    claudeEnvironment({ ...options, bin: claudeBin }),
    codexEnvironment({ ...options, bin: codexBin }),
    // Far from UTC, so that a reset time that is read in the wrong zone shows.
    { PATH: pathWith(claudeBin, codexBin), TZ: "Asia/Tokyo" },
  );
  return { project, model };
}

describe.each([
  { agent: "claude", other: "codex", mostTries: 5 },
  { agent: "codex", other: "claude", mostTries: 6 },
])("$agent", ({ agent, other, mostTries }) => {
  const run = ["run", "--agent", agent, ...verify];

  test("a refused key ends the run with exit 5", async () => {
    const { project, model } = await arrange(() => ({ fault: "401" }));
    const { exitCode, stderr } = await project.pawl(...run);

    expect(exitCode, stderr).toBe(5);
    expect(stderr).toContain("cannot sign in");
    expect(model.requests.length).toBeLessThanOrEqual(agent === "claude" ? 2 : mostTries);
    expect(await project.status()).toMatchObject({ reason: "sign-in", iterations: 0 });
  });

  test("a usage limit is waited for until it resets, and costs no attempt", async () => {
    const resetsAt = Date.now() + 2 * hourMs;
    const { project } = await arrange(() => ({ fault: "limit", resetsAt }));
    // Claude Code tells the time only to a subscriber.
    Object.assign(project.env, { ANTHROPIC_API_KEY: undefined, CLAUDE_CODE_OAUTH_TOKEN: "dummy" });
    const running = project.pawl(...run);
    const status = await until(async () => {
      const now = await project.status().catch(() => null);
      return now?.state === "waiting" && now;
    });

    expect(status).toMatchObject({ reason: "rate-limit", iterations: 0, tasks: [{ attempts: 0 }] });
    // Codex gives the time to the minute, and Claude Code to the second.
    const lateMs = new Date(status.waiting.until).getTime() - resetsAt;
    expect(lateMs).toBeGreaterThan(-1000);
    expect(lateMs).toBeLessThanOrEqual(60_000);
    await project.pawl("cancel");
    await running;
  });

  test("an outage is waited out, and costs no attempt", async () => {
    let isDown = true;
    const { project, model } = await arrange((request) =>
      isDown ? { fault: "529" } : works(request),
    );
    const running = project.pawl(...run);
    let tries = 0;
    running.stderr.on("data", (text) => {
      if (!isDown || !String(text).includes(`Waiting for ${agent}`)) return;
      isDown = false;
      tries = model.requests.length;
    });
    const { exitCode, stderr } = await running;

    expect(exitCode, stderr).toBe(0);
    expect(tries).toBeLessThanOrEqual(mostTries);
    expect(await project.status()).toMatchObject({ tasks: [{ attempts: 1, notes: [] }] });
  });

  test("a hung stream meets the idle timeout, and the next attempt lands", async () => {
    const { project, model } = await arrange((request) => {
      if (request.prompt.includes("has just failed at the task")) return { text: "Try again." };
      return request.prompt.includes("Attempt 1 failed") ? works(request) : { fault: "hang" };
    });
    const { exitCode, stderr } = await project.pawl(...run, "--idle-timeout", "12s");

    expect(exitCode, stderr).toBe(0);
    expect(model.requests[0]?.prompt).not.toContain("Attempt 1 failed");
    expect(stderr).toMatch(/silent|idle/i);
    expect(project.landed()).toEqual(["T1"]);
  });

  test(`when it is told to wait an hour, the task goes to ${other}`, async () => {
    const { project, model } = await arrange((request) =>
      agentOf(request) === agent ? { fault: "429" } : works(request),
    );
    const { exitCode, stderr } = await project.pawl(...run, "--fallback", other);

    expect(exitCode, stderr).toBe(0);
    expect(model.requests.map(agentOf)).toEqual([agent, other, other]);
    expect(await project.status()).toMatchObject({ tasks: [{ attempts: 1 }] });
  });
});
