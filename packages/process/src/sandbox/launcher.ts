// A program of its own, started for each command: sandbox-runtime has one network policy per process.
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { constants } from "node:os";
import { SandboxManager } from "@anthropic-ai/sandbox-runtime";
import { execa } from "execa";
import { shellQuote } from "../shell.ts";
import { launchFiles, type LaunchConfig } from "./launch-files.ts";
import { forwardsOf, type Forward } from "./loopback.ts";

launch(process.argv[2] ?? "").then(
  (status) => process.exit(status),
  (error: Error) => {
    process.stderr.write(`${error.message}\n`, () => process.exit(1));
  },
);

async function launch(folder: string): Promise<number> {
  const files = launchFiles(folder);
  const config = JSON.parse(readFileSync(files.config, "utf8")) as LaunchConfig;
  // Without a shell level, bash takes a socket on stdin for ssh and reads the user's .bashrc.
  const [cwd, env] = [process.cwd(), { ...process.env, SHLVL: "1" }];
  // sandbox-runtime puts placeholders into the current folder, and opens up parts of the home.
  process.chdir(folder);
  Object.assign(process.env, { HOME: folder, TMPDIR: folder });

  await initialize(config);
  await Promise.all(forwardsOf(config.policy.domains, folder).map(serve));
  const command = `/bin/sh ${shellQuote(files.script)}`;
  const { argv } = await SandboxManager.wrapWithSandboxArgv(command, config.tools.bash);
  const [shell = "", ...args] = argv;
  const stdio = ["inherit", "inherit", "inherit", "pipe"] as const;
  // No clean-up by execa: the supervisor signals every process itself.
  const options = { cwd, env, extendEnv: false, stdio, buffer: false, cleanup: false };
  const child = execa(shell, args, { ...options, reject: false });
  child.stdio[3].once("data", () => writeFileSync(files.started, ""));
  const { exitCode, signal, originalMessage } = await child;
  if (signal !== undefined) return 128 + constants.signals[signal];
  if (exitCode === undefined) throw new Error(originalMessage);
  return exitCode;
}

function initialize({ policy, tools }: LaunchConfig): Promise<void> {
  return SandboxManager.initialize({
    network: {
      allowedDomains: policy.domains,
      deniedDomains: [],
      // Chromium does not start without sockets. The host's are hidden instead.
      allowAllUnixSockets: true,
      allowLocalBinding: true,
    },
    filesystem: {
      allowWrite: policy.writable,
      denyWrite: policy.readOnly,
      denyRead: policy.hidden,
      allowRead: policy.readable,
    },
    bwrapPath: tools.bwrap,
    socatPath: tools.socat,
    ripgrep: { command: tools.rg ?? "rg" },
  });
}

async function serve({ host, port, socket }: Forward): Promise<void> {
  const server = createServer({ allowHalfOpen: true }, (inner) => {
    const outer = connect({ host, port, allowHalfOpen: true });
    inner.on("error", () => outer.destroy()).pipe(outer);
    outer.on("error", () => inner.destroy()).pipe(inner);
  });
  await once(server.listen(socket), "listening");
}
