import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { createTemporal } from "../scripts/temporal.mjs";
import { duration, medians, timed } from "./measure.mjs";
import { cli, instantAgent, Project, withProject } from "./project.mjs";

const headers = { authorization: "Bearer bench" };
const ladder = ["--verify", "true"];

export async function cluster(rounds) {
  return [await overhead(rounds), await speedUp(rounds), await throughput(rounds), await upkeep()];
}

async function overhead(rounds) {
  const tasks = 40;
  const measure = (...args) =>
    withCluster({ tasks, workers: 1 }, ({ run }) => run(instantAgent, ...args));
  const [local, remote] = await medians(rounds, measure, () => measure("--remote"));
  return {
    workload: `${tasks} instant tasks, one at a time: on this host, and on a worker`,
    baseline: duration(local),
    pawl: duration(remote),
    result: `${duration((remote - local) / tasks)} more per task`,
  };
}

async function speedUp(rounds) {
  const [tasks, seconds, least] = [16, 5, 3.3];
  const measure = (workers) => () =>
    withCluster({ tasks, workers }, ({ run }) =>
      run(`sleep ${seconds}; ${instantAgent}`, "--remote", "-p", String(workers)),
    );
  const [one, four] = await medians(rounds, measure(1), measure(4));
  return {
    workload: `${tasks} tasks that sleep ${seconds} s: on one worker of one slot, and on four`,
    baseline: duration(one),
    pawl: duration(four),
    result: `${(one / four).toFixed(2)} × faster`,
    target: `at least ${least} ×`,
    met: one / four >= least,
  };
}

async function throughput(rounds) {
  const tasks = 100;
  let transitions;
  const [ms] = await medians(rounds, () =>
    withCluster({ tasks, workers: 4 }, async ({ project, run }) => {
      const elapsed = await run(instantAgent, "--remote", "-p", "4", "--json");
      transitions = project.printed.split("\n").filter((line) => line.startsWith('{"id":')).length;
      return elapsed;
    }),
  );
  return {
    workload: `${tasks} instant tasks on four workers, which share the server's cores`,
    pawl: duration(ms),
    result: `${Math.round((transitions * 1000) / ms)} transitions a second, ${(transitions / tasks).toFixed(1)} per task`,
  };
}

/** What the server spends on attempts that are merely under way. */
function upkeep() {
  const [tasks, seconds] = [32, 20];
  const agent = `echo >> "$HOME/../started"; while [ ! -e "$HOME/../done" ]; do echo Working; sleep 1; done; ${instantAgent}`;
  return withCluster({ tasks, workers: 1, slots: tasks }, async ({ project, url }) => {
    const ask = (route) => fetch(url + route, { headers });
    const cpuSeconds = async () =>
      Number(/^process_cpu_seconds_total (.+)/m.exec(await (await ask("/metrics")).text())[1]);
    await project.run(agent, ...ladder, "--remote", "-p", String(tasks), "--detach").ended;
    while (Number(project.sh('touch "$HOME/started"; wc -l < "$HOME/started"')) < tasks)
      await sleep(500);
    const before = await cpuSeconds();
    await sleep(seconds * 1000);
    const share = ((await cpuSeconds()) - before) / seconds;
    project.sh('touch "$HOME/done"');
    while ((await (await ask("/v1/runs")).json()).runs[0].state === "running") await sleep(500);
    project.assertLanded(tasks);
    return {
      workload: `The server's CPU while ${tasks} remote agents print a line a second`,
      pawl: `${Math.round(share * 100)} % of a core`,
      result: `${((share * 100) / tasks).toFixed(2)} % per agent`,
    };
  });
}

/** Temporal, the server and the workers are up before anything is timed. */
function withCluster({ tasks, workers, slots = 1 }, use) {
  return withProject({ files: 200, tasks }, async (project) => {
    const temporal = await createTemporal(project.scratch);
    const started = [];
    const start = async (machine, ...args) => {
      machine.env.PAWL_TOKEN = "bench";
      started.unshift(machine.node(cli, ...args, "--json", "--temporal", temporal.address));
      return JSON.parse(await once(started[0].child.stdout, "data"));
    };
    const run = async (agent, ...args) => {
      const ms = await timed(async () => {
        const { child, ended } = project.run(agent, ...ladder, ...args);
        project.printed = "";
        child.stdout.on("data", (text) => (project.printed += text));
        await ended;
      });
      project.assertLanded(tasks);
      return ms;
    };
    try {
      await temporal.start();
      await project.node(cli, "project", "add").ended;
      const { url } = await start(project, "serve", "--port", "0");
      for (let number = 1; number <= workers; number++) {
        project.sh(`mkdir "$HOME/worker-${number}"`);
        const machine = new Project(`${project.scratch}/worker-${number}`, ".");
        await start(
          machine,
          "worker",
          "--server",
          url,
          "--slots",
          String(slots),
          "--name",
          `worker-${number}`,
        );
      }
      return await use({ project, url, run });
    } finally {
      for (const { child, ended } of started) if (child.kill()) await ended;
      await temporal.kill();
    }
  });
}
