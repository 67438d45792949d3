import { once } from "node:events";
import { connect, createSecureServer, type OutgoingHttpHeaders } from "node:http2";
import type { AddressInfo } from "node:net";
import path from "node:path";
import { execa } from "execa";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { installTemporal } from "../../scripts/temporal.mjs";
import { doTask, type Project } from "../support/project.ts";
import { startServer } from "../support/server.ts";
import { createCluster } from "./support/cluster.ts";

beforeAll(installTemporal);

const apiKey = "a-dummy-key-for-temporal";

test("a Temporal of the user's own is reached with a namespace, mutual TLS and an API key", async () => {
  const cluster = await createCluster({ script: `${doTask}; env > "$SCRATCH/env"` });
  const { host, temporal } = cluster;
  await temporal.start({ namespace: "builds" });
  const door = await frontDoor(host, temporal.address);
  const file = (name: string) => path.join(host.dir, name);
  const flags = [
    "--temporal",
    door.address,
    "--temporal-namespace",
    "builds",
    "--temporal-ca",
    file("ca.pem"),
    "--temporal-cert",
    file("own.pem"),
    "--temporal-key",
    file("own.key"),
  ];
  await cluster.server.stop();
  host.env.TEMPORAL_API_KEY = apiKey;
  cluster.server = await startServer(host, ...flags);
  cluster.worker("ash", flags, { TEMPORAL_API_KEY: apiKey });

  await cluster.server.reaches(await cluster.submit(), "complete");

  expect(door.keys).toEqual(new Set([`Bearer ${apiKey}`]));
  expect(host.read("../env")).not.toMatch(/TEMPORAL_API_KEY|PAWL_TOKEN/);
});

test("a namespace that Temporal does not have is what the run and the worker say that they wait for", async () => {
  const cluster = await createCluster({ serve: ["--temporal-namespace", "misspelt"] });
  await cluster.temporal.start();

  const run = await cluster.waitsFor(await cluster.submit(), "no-temporal");

  expect(run.waiting?.message).toContain("misspelt");
  await cluster.worker("ash", ["--temporal-namespace", "misspelt"]).says("misspelt");
});

/** The development server has no TLS, so this stands before it, and asks for a client certificate. */
async function frontDoor(host: Project, behind: string) {
  const make = (name: string, ...more: string[]) =>
    execa(
      "openssl",
      [
        "req",
        "-x509",
        "-newkey",
        "rsa:2048",
        "-nodes",
        "-subj",
        `/CN=${name}`,
        "-keyout",
        `${name}.key`,
        "-out",
        `${name}.pem`,
        ...more,
      ],
      { cwd: host.dir },
    );
  await make("ca");
  await make(
    "own",
    "-CA",
    "ca.pem",
    "-CAkey",
    "ca.key",
    "-addext",
    "subjectAltName=DNS:localhost",
    "-addext",
    "basicConstraints=CA:FALSE",
  );

  const keys = new Set<string | undefined>();
  const inner = connect(`http://${behind}`).on("error", () => {});
  const [ca, cert, key] = ["ca.pem", "own.pem", "own.key"].map((name) => host.read(name));
  const server = createSecureServer({ ca, cert, key, requestCert: true }).on(
    "stream",
    (outer, headers) => {
      keys.add(headers.authorization);
      const call = inner.request({ ...headers, ":scheme": "http" });
      let trailers: OutgoingHttpHeaders = {};
      call.on("trailers", (given) => (trailers = given));
      call.on("response", (answer) => {
        if (outer.destroyed) return;
        const isWhole = "grpc-status" in answer;
        outer.respond(answer, { waitForTrailers: !isWhole, endStream: isWhole });
        if (!isWhole) call.pipe(outer);
      });
      outer.on("wantTrailers", () => outer.sendTrailers(trailers)).on("close", () => call.close());
      for (const stream of [outer, call]) stream.on("error", () => {});
      outer.pipe(call);
    },
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.close();
    inner.destroy();
  });
  return { address: `localhost:${(server.address() as AddressInfo).port}`, keys };
}
