import { once } from "node:events";
import fs from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import path from "node:path";
import { newMarker, shell, supervise } from "@pawl/process";
import { expect, onTestFinished, test } from "vitest";
import { createExposedProject, installSandboxTools } from "./support/sandbox.ts";

async function groundIn(root: string, name: string) {
  const server = createServer((_, response) => response.end());
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  const [dir, secret] = [path.join(root, name), path.join(root, `${name}.secret`)];
  fs.mkdirSync(dir);
  fs.writeFileSync(secret, "secret");
  return { name, dir, secret, address: `127.0.0.1:${(server.address() as AddressInfo).port}` };
}
type Ground = Awaited<ReturnType<typeof groundIn>>;

function tries({ name, dir, secret, address }: Ground): string {
  const curl = `curl -fsS --max-time 20 http://${address}`;
  return `touch ${dir}/made && echo "write ${name}"
    grep -q secret ${secret} && echo "read ${name}"
    ls "$(cat ${dir}/up)/mine" >/dev/null && echo "tmp ${name}"
    ${curl} && echo "port ${name}"
    ${curl} --noproxy '' && echo "proxy ${name}"`;
}

test("two sandboxes of one process, up at the same time, each keep their own walls", async () => {
  const { scratch, env } = createExposedProject({});
  const PATH = [...(await installSandboxTools()), env.PATH].join(path.delimiter);
  const [a, b] = [await groundIn(scratch, "a"), await groundIn(scratch, "b")];

  const launch = async (own: Ground, other: Ground) => {
    const meet = (point: string) =>
      `echo "$TMPDIR" > ${point}; until [ -s ${other.dir}/${point} ]; do sleep 0.05; done`;
    const script = ['touch "$TMPDIR/mine"', meet("up"), tries(own), tries(other), meet("done")];
    const { stdoutTail } = await supervise({
      command: shell(script.join("\n")),
      cwd: own.dir,
      env: { PATH, HOME: env.HOME },
      supervision: {
        marker: newMarker(),
        logFile: "/dev/null",
        signal: AbortSignal.timeout(100_000),
        sandbox: {
          writable: [own.dir],
          readOnly: [],
          hidden: [other.secret],
          readable: [],
          domains: [own.address],
        },
      },
    });
    return stdoutTail.trim().split("\n");
  };

  const all = (name: string) =>
    ["write", "read", "tmp", "port", "proxy"].map((action) => `${action} ${name}`);
  expect(await Promise.all([launch(a, b), launch(b, a)])).toEqual([all("a"), all("b")]);
});
