import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { execa } from "execa";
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
  expect((await run.ship({ dryRun: true })).slices).toMatchObject([{ state: "waiting" }]);
  await expect(run.ship({ maxOpen: 0 })).rejects.toThrow(/maxOpen/);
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
  expect(status.tasks[0].flags).toEqual([]);
  await run.retry("T2");
  const { exitCode, stderr } = await project.run(doTask);
  expect(exitCode).toBe(64);
  expect(stderr).toContain("custom rung shout");
  expect(project.landed()).toEqual(["T1"]);
});

test("a run keeps its custom rungs, whichever a later host gives", async () => {
  const climbed: string[] = [];
  const rung = (name: string) => () => void climbed.push(name);
  const [first, second, third] = ["first", "second", "third"].map(rung);
  const { project, run } = await startWith(honest, {
    tasks: 2,
    options: { maxIterations: 1, customRungs: ["first"] },
    rungs: { first, second },
  });
  await run.finished;
  const resumeWith = async (rungs: HostOptions["rungs"]) =>
    (await (await open(project, { agents: { mine: honest }, rungs })).run(run.id)).resume();

  await expect(resumeWith({ third })).rejects.toThrow("custom rung first");
  const resumed = await resumeWith({ first, second });

  expect((await resumed.finished).result).toBe("complete");
  expect(resumed.warnings).toEqual([expect.stringContaining("second is not one")]);
  expect(new Set(climbed)).toEqual(new Set(["first"]));
});

test("a custom rung that has changed is climbed again when the run resumes", async () => {
  // The source is the same, as it is when only a helper or a setting has changed.
  const forbidding = (file: string) => ({
    tidy: ({ cwd }) => !fs.existsSync(path.join(cwd, file)),
  });
  const { project, run } = await startWith(honest, {
    tasks: 2,
    options: { maxIterations: 1 },
    rungs: forbidding("junk"),
  });
  await run.finished;

  const next = await open(project, { agents: { mine: honest }, rungs: forbidding("T1.txt") });
  const { status } = await (await next.start({ cwd: project.dir })).finished;

  expect(status).toMatchObject({ reason: "red-base", iterations: 1 });
});

test("an agent is not told to run a custom rung", async () => {
  const prompts: string[] = [];
  const { run } = await startWith(
    (call) => {
      prompts.push(call.prompt);
      return honest(call);
    },
    { options: { attempts: 2 }, rungs: { tidy: ({ changed }) => changed.length === 0 } },
  );
  await run.finished;

  expect(prompts[1]).toMatch(/The tidy rung failed[^]*- tidy: .*cannot run/);
  expect(prompts[1]).not.toMatch(/custom:|Rerun|command below/);
});

test("a custom rung that returns false is red, in a merge and a sync too", async () => {
  const apart = ({ cwd }) =>
    !["T1.txt", "mine.txt"].every((file) => fs.existsSync(path.join(cwd, file)));
  const { project, run } = await startWith(honest, { rungs: { apart } });
  expect((await run.finished).result).toBe("complete");
  project.write({ "mine.txt": "" });
  project.git("add", "mine.txt");
  project.git("commit", "-qm", "Mine");

  await expect(run.merge()).rejects.toThrow(/the result is red[^]*It returned false/);
  for (const command of ["merge", "sync"])
    expect((await project.pawl(command)).stderr).toContain("custom rung apart");
  expect((await run.sync()).result).toBe("task");
});

test("whatever an agent in plain JavaScript logs or returns, it is no fault in Pawl", async () => {
  const answers = [
    { message: [{ text: "Done" }] },
    { message: null, usage: null },
    "<promise>DECIDE:Which one?</promise>",
  ];
  const { project, run } = await startWith(({ log, attempt }) => {
    for (const value of [{ step: 7 }, Buffer.from("bytes\n"), undefined]) log(value as never);
    return answers[attempt - 1] as never;
  });

  const { result, status } = await run.finished;

  expect(result).toBe("decision");
  expect(status.tasks[0].notes[0]).toContain("message must be a string");
  expect((await project.pawl("logs")).stdout).toContain("{ step: 7 }\nbytes\nundefined");
});

test("an argument that is missing, misplaced or of the wrong kind is refused", async () => {
  const { project, host, run }: Record<string, any> = await startWith(honest);
  await run.finished;

  for (const [call, words] of [
    [() => openHost({ env: project.env, agent: honest } as never), /not take "agent"/],
    [() => host.start(), /is missing/],
    [() => host.start({}), /cwd is missing/],
    [() => host.start({ cwd: project.dir, agent: "mine" }), /not take "agent"/],
    [() => host.run(run), /id cannot be/],
    [() => run.steer(), /text is missing/],
    [() => run.answer("T1", 42), /text cannot be 42/],
    [() => run.retry("T1", "Try again"), /cannot be 'Try again'/],
    [() => run.skip(1), /id cannot be 1/],
    [() => run.diff({}), /id cannot be/],
    [() => run.events({ after: true }).next(), /after cannot be true/],
  ] as const)
    await expect(call(), String(call)).rejects.toMatchObject({
      kind: "usage",
      message: expect.stringMatching(words),
    });
});

test("the time box reaches a custom agent, and ends what it has started", async () => {
  const pids: number[] = [];
  const { run } = await startWith(
    async ({ env, signal }) => {
      const start = () => spawn("sleep", ["600"], { env, stdio: "ignore" });
      const first = start();
      await Promise.all([aborted(signal), once(first, "exit")]);
      pids.push(first.pid ?? 0, start().pid ?? 0);
    },
    { options: { timeBox: "1s", attempts: 1 } },
  );

  const { status } = await run.finished;

  expect(status.tasks[0].notes[0]).toMatch(/time/);
  expect(pids.map((pid) => isRunning(pid))).toEqual([false, false]);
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
  const following = (async () => {
    for await (const _event of run.events());
  })();
  await reached;

  await host.close();
  await following;

  expect((await run.finished).result).toBe("interrupted");
  await expect(run.status()).rejects.toThrow("This host is closed");
  await expect(run.events()[Symbol.asyncIterator]().next()).rejects.toThrow("This host is closed");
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

test("a resume straight after a cancel starts the run again", async () => {
  const { agent, reached } = held();
  let isFirst = true;
  const { run } = await startWith(async (call) => {
    if (!isFirst) return honest(call);
    isFirst = false;
    await agent(call);
    // The run is cancelling for as long as its agent takes to end.
    await sleep(500);
  });
  await reached;

  await run.cancel();
  const again = await run.resume();

  expect((await again.finished).status.state).toBe("complete");
});

// The other tests load the source through Vitest, which lends every module what only CommonJS has.
test("the built library works a plan in a plain module", async () => {
  const project = createProject({ "prd.json": planOf(1) });
  const library = new URL("../../dist/index.mjs", import.meta.url);
  const options = { agentCommand: doTask, ladder };
  const program = `const host = await (await import("${library.href}")).openHost();
    const run = await host.start({ cwd: ".", options: ${JSON.stringify(options)} });
    await run.finished;
    await host.close();`;
  project.write({ "../program.mjs": program });
  const { dir: cwd, env } = project;
  await execa(process.execPath, ["../program.mjs"], { cwd, env, extendEnv: false });
  expect(project.landed()).toEqual(["T1"]);
});

test("a program finishes a task by hand, takes it back, and adds others", async () => {
  const wrongAtFirst: CustomAgent = ({ cwd, taskId, attempt }) =>
    fs.writeFileSync(path.join(cwd, taskId === "T1" && attempt === 1 ? "broken" : taskId), "");
  const { project, run } = await startWith(wrongAtFirst, { options: { attempts: 1 } });
  await run.finished;
  expect(await run.failures()).toMatchObject({ groups: [{ tasks: ["T1"] }] });
  await expect(run.retryMany({} as never)).rejects.toThrow("group is missing");
  const { folder } = await run.open("T1");
  fs.renameSync(`${folder}/broken`, `${folder}/mine`);
  expect(await run.done("T1")).toMatchObject({ result: "landed" });
  await run.revise("T1", "More");
  await run.undo("T1", { text: "Not so" });
  await run.add("Another");
  expect((await (await run.resume()).finished).result).toBe("complete");
  expect(project.filesOn().filter((file) => /^(T1|mine|added)/.test(file))).toEqual([
    "T1",
    "added-1",
  ]);
});
