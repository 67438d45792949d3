import path from "node:path";
import { onTestFinished } from "vitest";
import { claimPort } from "../../../scripts/claim-port.mjs";
import { createTemporal } from "../../../scripts/temporal.mjs";
import { until } from "../../support/gate.ts";
import { createFolder, planOf, Project } from "../../support/project.ts";
import { addProject, startServer } from "../../support/server.ts";

export const ladder = "test ! -e broken";

interface Options {
  tasks?: number | object[];
  script?: string;
  files?: Record<string, string>;
  config?: object;
  serve?: string[];
  /** A folder of programs that every machine has. */
  programs?: string;
}

/** A project and its server. Temporal is there to be started, and so are the workers. */
export async function createCluster({
  tasks = 1,
  script,
  files,
  config,
  serve = [],
  programs,
}: Options = {}) {
  const host = createFolder("host");
  if (programs) host.env.PATH = [programs, host.env.PATH].join(path.delimiter);
  const temporal = await createTemporal(host.scratch);
  onTestFinished(() => temporal.kill());
  const project = await addProject(
    host,
    "app",
    { "prd.json": planOf(tasks), ...files },
    config,
    script,
  );
  project.env.PATH = host.env.PATH;
  onTestFinished(() => project.dispose());
  const flags = ["--temporal", temporal.address, "--port", String(await claimPort()), ...serve];
  const token = (await host.pawl("token", "create", "--worker")).stdout;

  const cluster = {
    host,
    temporal,
    project,
    token,
    server: await startServer(host, ...flags),
    async serveAgain() {
      cluster.server = await startServer(host, ...flags);
    },
    /** With a home of its own. Its agents and rungs find its name in $WORKER. */
    worker: (name: string, args: string[] = [], env: Record<string, string> = {}) => {
      const machine = new Project(path.join(host.scratch, `machine-${name}`));
      Object.assign(machine.env, {
        PATH: host.env.PATH,
        SCRATCH: host.scratch,
        WORKER: name,
        PAWL_TOKEN: token,
        ...env,
      });
      onTestFinished(() => machine.dispose());
      const child = machine.pawl(
        "worker",
        "--temporal",
        temporal.address,
        "--server",
        cluster.server.url,
        "--name",
        name,
        ...args,
      );
      let said = "";
      child.stderr.on("data", (text) => (said += text));
      return { child, machine, says: (words: string) => until(() => said.includes(words)) };
    },
    submit: async (options: object = {}) => {
      const body = { project: "app", options: { remote: true, ...options } };
      const response = await cluster.server.call("POST", "/v1/runs", body);
      if (response.status !== 202) throw new Error(await response.text());
      return ((await response.json()) as { id: string }).id;
    },
    waitsFor: (id: string, reason: string) =>
      until(async () => {
        const run = await cluster.server.client.run(id);
        return run.state === "waiting" && run.reason === reason && run;
      }),
  };
  return cluster;
}

/** The same, with Temporal up and these workers on it. */
export async function startCluster(options: Options, ...names: string[]) {
  const cluster = await createCluster(options);
  await cluster.temporal.start();
  const workers = Object.fromEntries(names.map((name) => [name, cluster.worker(name)]));
  return Object.assign(cluster, { workers });
}
