import { once } from "node:events";
import { createServer, type IncomingHttpHeaders } from "node:http";
import type { AddressInfo } from "node:net";
import { PawlClient, type Run } from "@pawl/http/client";
import { onTestFinished } from "vitest";
import { until } from "./gate.ts";
import { doTask, Project } from "./project.ts";

export const adminToken = "the-admin-token-of-the-tests";

/** A registered repository that shares the scratch folder and the Pawl home of `host`. */
export async function addProject(
  host: Project,
  name: string,
  files: Record<string, string> = {},
  config: object = {},
  script = doTask,
) {
  const project = new Project(host.scratch, name);
  const agentCommand = `cat > "$SCRATCH/prompt-$PAWL_TASK_ID-$PAWL_ATTEMPT"; echo "$PAWL_TASK_ID/$PAWL_ATTEMPT" >> "$SCRATCH/calls"; ${script}`;
  const settings = { agentCommand, ladder: [{ name: "test", run: "test ! -e broken" }], ...config };
  project.git("init", "-q", "-b", "main");
  project.commit({ "pawl.config.json": JSON.stringify(settings), ...files }, "Start");
  const added = await project.pawl("project", "add", ".", "--name", name);
  if (added.exitCode !== 0) throw new Error(added.stderr);
  return project;
}

/** `pawl serve` on a free port, unless the arguments name one. */
export async function startServer(host: Project, ...args: string[]) {
  if (!("PAWL_TOKEN" in host.env)) host.env.PAWL_TOKEN = adminToken;
  const child = host.pawl("serve", "--json", "--port", "0", ...args);
  const first = await Promise.race([
    once(child.stdout, "data"),
    child.then(({ stderr }) => Promise.reject(new Error(stderr))),
  ]);
  const printed = JSON.parse(String(first[0]));
  const { url } = printed;
  const token = printed.adminToken ?? adminToken;
  const client = new PawlClient({ url, token });

  return {
    url,
    printed,
    port: new URL(url).port,
    client,
    /** A body that is not a string is sent as JSON. */
    call: (method: string, path: string, body?: unknown, headers: Record<string, string> = {}) => {
      const json = body === undefined ? {} : { "content-type": "application/json" };
      return fetch(url + path, {
        method,
        headers: { authorization: `Bearer ${token}`, ...json, ...headers },
        body: typeof body === "string" ? body : JSON.stringify(body),
      });
    },
    reaches: (id: string, state: Run["state"]) =>
      until(async () => {
        const run = await client.run(id);
        if (
          run.state === "stopped" &&
          !["interrupted", "crashed"].includes(run.reason ?? "") &&
          state !== "stopped"
        )
          throw new Error(`Run ${id} has stopped: ${run.reason} ${run.message}`);
        return run.state === state && run;
      }) as Promise<Run>,
    signal: (name: "SIGSTOP" | "SIGCONT") => child.kill(name),
    async stop(signal: "SIGTERM" | "SIGKILL" = "SIGTERM") {
      child.kill(signal);
      const { exitCode, stderr } = await child;
      return { exitCode, stderr };
    },
  };
}

export interface Received {
  path: string;
  headers: IncomingHttpHeaders;
  body: string;
  status: number;
}

/** A webhook receiver on loopback. `answer` gets how often it has seen that message. */
export async function startReceiver(answer: (tries: number, path: string) => number = () => 200) {
  const received: Received[] = [];
  const server = createServer((request, response) => {
    let body = "";
    request.on("data", (chunk) => (body += chunk));
    request.on("end", () => {
      const { headers, url: path = "" } = request;
      const tries = received.filter((each) => each.headers["webhook-id"] === headers["webhook-id"]);
      const status = answer(tries.length + 1, path);
      received.push({ path, headers, body, status });
      response.writeHead(status, { location: "/elsewhere" }).end();
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  const taken = () =>
    received.filter(({ status }) => status === 200).map(({ body }) => JSON.parse(body));
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, received, taken };
}

export const tasksOf = (count: number, prefix = "T") =>
  Array.from({ length: count }, (_, index) => ({
    id: `${prefix}${index + 1}`,
    title: `Write ${prefix}${index + 1}`,
  }));
