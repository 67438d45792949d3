import { spawn } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import {
  openHost,
  PawlError,
  type CustomAgent,
  type HostOptions,
} from "../../apps/library/src/index.ts";
import { isRunning } from "../support/processes.ts";
import { createProject, doTask, planOf, type Project } from "../support/project.ts";

const ladder = [{ name: "test", run: "test ! -e broken" }];
const honest: CustomAgent = ({ cwd, taskId, role }) => {
  if (role === "work") fs.writeFileSync(path.join(cwd, `${taskId}.txt`), `${taskId}\n`);
};
const aborted = (signal: AbortSignal) =>
  new Promise<void>((resolve) => signal.addEventListener("abort", () => resolve()));

async function open(project: Project, custom: HostOptions = {}) {
  const host = await openHost({ env: project.env, ...custom });
  onTestFinished(() => host.close());
  return host;
}

async function startWith(agent: CustomAgent, { tasks = 1, options = {}, rungs = {} } = {}) {
  const project = createProject({ "prd.json": planOf(tasks) });
  const host = await open(project, { agents: { mine: agent }, rungs });
  const run = await host.start({
    cwd: project.dir,
    options: { agent: "mine", notes: "engine", ladder, ...options },
  });
  return { project, host, run };
}

/** An agent that works on T1 until it is released or aborted, and is honest otherwise. */
function held() {
  let [reach, release] = [() => {}, () => {}];
  const reached = new Promise<void>((resolve) => (reach = resolve));
  const released = new Promise<void>((resolve) => (release = resolve));
  const agent: CustomAgent = async (call) => {
    await honest(call);
    reach();
    await Promise.race([released, aborted(call.signal)]);
  };
  return { agent, reached, release };
}

test("a custom agent's work is verified, counted and logged like any other's", async () => {
  const prompts: string[] = [];
  const { project, run } = await startWith(
    async (call) => {
      prompts.push(call.prompt);
      call.log(`${call.model} at attempt ${call.attempt}`);
      if (call.attempt === 1) throw new Error("Out of ideas");
      if (call.attempt === 2) fs.writeFileSync(path.join(call.cwd, "broken"), "");
      await honest(call);
      return {
        message: "<promise>COMPLETE</promise>",
        usage: { inputTokens: 10, outputTokens: 2, costUsd: 0.25 },
      };
    },
    { options: { model: "small" } },
  );

  const types = [];
  for await (const { type } of run.events()) types.push(type);

  const { result, status } = await run.finished;
  expect(result).toBe("complete");
  expect([types[0], types.at(-1)]).toEqual(["run.started", "run.completed"]);
  expect(status).toMatchObject({
    usage: { inputTokens: 20, costUsd: 0.5 },
    tasks: [{ attempts: 3 }],
  });
  expect(prompts[1]).toContain("Out of ideas");
  expect(await run.diff("T1")).toContain("+T1");
  expect((await project.pawl("logs")).stdout).toContain("small at attempt 3");
  expect((await run.merge()).result).toBe("fast-forward");
  expect(project.read("T1.txt")).toBe("T1\n");
});

test("a custom rung follows the ladder, and no run goes on without it", async () => {
  const shout = ({ changed }) => {
    if (changed.includes("T2.txt")) throw new Error("T2.txt is not wanted");
  };
  const { project, run } = await startWith(honest, {
    tasks: 2,
    options: { attempts: 1 },
    rungs: { shout },
  });

  const { result, status } = await run.finished;

  expect(result).toBe("blocked");
  expect(project.landed()).toEqual(["T1"]);
  expect(status.tasks[1].notes[0]).toContain("T2.txt is not wanted");
  await run.retry("T2");
  const { exitCode, stderr } = await project.run(doTask);
  expect(exitCode).toBe(64);
  expect(stderr).toContain("custom rung shout");
  expect(project.landed()).toEqual(["T1"]);
});

test("the time box reaches a custom agent, and ends what it has started", async () => {
  let pid = 0;
  const { run } = await startWith(
    async ({ env, signal }) => {
      pid = spawn("sleep", ["600"], { env, stdio: "ignore" }).pid ?? 0;
      await aborted(signal);
    },
    { options: { timeBox: "1s", attempts: 1 } },
  );

  const { status } = await run.finished;

  expect(status.tasks[0].notes[0]).toMatch(/time/);
  expect(isRunning(pid)).toBe(false);
});

test("an agent that ignores its signal stops the run, and nothing of it lands", async () => {
  const { project, run } = await startWith(
    (call) => Promise.resolve(honest(call)).then(() => new Promise(() => {})),
    { options: { timeBox: "1s" } },
  );

  const { result, status } = await run.finished;

  expect(result).toBe("cannot-work");
  expect(status.message).toContain("custom agent mine had not returned");
  expect(project.landed()).toEqual([]);
});

test("a run is paused and resumed, also through another host's handle", async () => {
  const { agent, reached, release } = held();
  const { project, run } = await startWith(agent, { tasks: 2 });
  const other = await (await open(project)).run(run.id);
  await reached;

  expect((await other.pause()).asked).toBe("pause");
  expect(await run.resume()).toBe(run);
  expect((await other.status()).asked).toBeNull();
  await run.pause();
  release();

  expect((await run.finished).status.state).toBe("paused");
  await other.skip("T2");
  expect((await (await run.resume()).finished).result).toBe("complete");
  expect(project.landed()).toEqual(["T1"]);
});

test("closing the host interrupts its run at no cost, and the next start resumes it", async () => {
  const { agent, reached } = held();
  const { project, host, run } = await startWith(agent);
  await reached;

  await host.close();

  expect((await run.finished).result).toBe("interrupted");
  await expect(run.status()).rejects.toThrow("This host is closed");
  const next = await open(project, { agents: { mine: honest } });
  expect(await next.runs()).toMatchObject([{ id: run.id, state: "stopped" }]);
  const { status } = await (await next.start({ cwd: project.dir })).finished;
  expect(status).toMatchObject({ id: run.id, state: "complete", iterations: 1 });
});

test.for([
  [{ atempts: 1 }, /options: unknown key "atempts".*attempts/],
  [{ sandbox: true }, /cannot run in the sandbox/],
  [{ remote: true }, /cannot run on a worker/],
  [{ customRungs: ["other"] }, /custom rung other/],
  [{ agent: "other" }, /no agent named "other"/],
] as const)("%j is refused with a cause and a cure", async ([options, words]) => {
  const error = await startWith(honest, { options }).catch((thrown) => thrown);

  expect(error).toBeInstanceOf(PawlError);
  expect(`${error.message} ${error.cure}`).toMatch(words);
});
