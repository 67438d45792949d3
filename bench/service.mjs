import { once } from "node:events";
import fs from "node:fs";
import { get } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { duration, percentile, timed } from "./measure.mjs";
import { memoryRow, peakMegabytes } from "./memory.mjs";
import { cli, instantAgent, Project, withProject } from "./project.mjs";

const [projects, tasks, readersPerRun] = [50, 20, 2];
const config = { agentCommand: instantAgent, ladder: [{ name: "test", run: "true" }] };
const headers = { authorization: "Bearer bench", "content-type": "application/json" };

export function service() {
  return withProject({ files: 0, tasks: 1 }, async (host) => {
    host.sh(
      `mkdir -p "$HOME/.config/pawl"; echo '${JSON.stringify(config)}' > "$HOME/.config/pawl/config.json"`,
    );
    const all = Array.from({ length: projects }, (_, index) =>
      new Project(host.scratch, `p${index}`).fill(200, tasks),
    );
    for (const project of all) await project.node(cli, "project", "add").ended;

    host.env.PAWL_TOKEN = "bench";
    const server = host.node(cli, "serve", "--json", "--port", "0");
    const megabytes = peakMegabytes(server);
    const { url } = JSON.parse(await once(server.child.stdout, "data"));
    const { whole, latencies, ms } = await load(`${url}/v1/runs`).finally(() =>
      server.child.kill(),
    );
    for (const project of all) project.assertLanded(tasks);

    const readers = projects * readersPerRun;
    const slowest = percentile(latencies, 0.99);
    return [
      {
        workload: `${projects} projects of ${tasks} instant tasks over HTTP, ${readers} stream readers`,
        baseline: "",
        pawl: duration(ms),
        result: `${whole} whole streams`,
        target: "nothing lost",
        met: whole === readers,
      },
      memoryRow("The server's memory meanwhile", await megabytes, 400),
      {
        workload: `The 99th percentile of ${latencies.length} status requests meanwhile`,
        baseline: `median ${duration(percentile(latencies, 0.5))}`,
        pawl: duration(slowest),
        result: "",
        target: "100 ms",
        met: slowest < 100,
      },
    ];
  });
}

async function load(runs) {
  const ids = [];
  const streams = [];
  const requests = [];
  let isOver = false;
  // By the clock and not after each answer, or a stall would hide the requests that it held up.
  const asking = (async () => {
    for (let turn = 0; !isOver; turn++, await sleep(50)) {
      const id = ids[turn % ids.length];
      if (id) requests.push(timed(async () => (await fetch(`${runs}/${id}`, { headers })).json()));
    }
  })();

  const ms = await timed(async () => {
    for (let index = 0; index < projects; index++) {
      const body = JSON.stringify({ project: `p${index}`, plan: "prd.json" });
      const { id } = await (await fetch(runs, { method: "POST", headers, body })).json();
      ids.push(id);
      for (let reader = 0; reader < readersPerRun; reader++)
        streams.push(isWhole(`${runs}/${id}/events`));
    }
    await Promise.all(streams);
  }).finally(() => (isOver = true));
  await asking;
  return {
    whole: (await Promise.all(streams)).filter(Boolean).length,
    latencies: await Promise.all(requests),
    ms,
  };
}

/** What was heard live is what the log replays afterwards, with every task's landing in it. */
async function isWhole(events) {
  const read = async () =>
    (await (await fetch(events, { headers })).text()).match(/^data: .*/gm).join("\n");
  const live = await read();
  return live === (await read()) && live.match(/"candidate\.landed"/g).length === tasks;
}

const [stalled, diffMegabytes] = [6, 60];

/** Readers that ask for a large diff and take nothing, until the server drops them. */
export function stalledReaders() {
  return withProject({ files: 1, tasks: 1 }, async (project) => {
    fs.writeFileSync(`${project.dir}/pawl.config.json`, '{"maxFileMb": 100}');
    const agent = `yes a-line-of-text-a-line-of-text | head -c ${diffMegabytes}000000 > large.txt`;
    await project.run(agent, "--verify", "true").ended;
    project.assertLanded(1);
    project.env.PAWL_TOKEN = "bench";
    const server = project.node(cli, "serve", "--json", "--port", "0");
    const megabytes = peakMegabytes(server);
    const { url } = JSON.parse(await once(server.child.stdout, "data"));
    const { runs } = await (await fetch(`${url}/v1/runs`, { headers })).json();
    const ask = () => once(get(`${url}/v1/runs/${runs[0].id}/diff`, { headers }), "response");
    const responses = await Promise.all(Array.from({ length: stalled }, ask));
    await sleep(15_000);
    for (const [response] of responses) response.on("error", () => {}).destroy();
    server.child.kill();
    const workload = `The server, with ${stalled} stalled readers of a ${diffMegabytes} MB diff`;
    return [memoryRow(workload, await megabytes, 300)];
  });
}
