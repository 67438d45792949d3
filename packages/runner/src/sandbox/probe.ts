import { newMarker, SandboxError, shell, supervise, type Environment } from "@pawl/process";

/** Starts an empty sandbox, so that what the machine lacks shows before any agent is paid for. */
export async function assertSandboxStarts(env: Environment): Promise<void> {
  const sandbox = { writable: [], readOnly: [], hidden: [], readable: [], domains: [] };
  const signal = AbortSignal.timeout(60_000);
  const { ending } = await supervise({
    command: shell(":"),
    cwd: "/",
    env: { PATH: env.PATH },
    supervision: { marker: newMarker(), logFile: "/dev/null", signal, sandbox },
  });
  if (ending.kind === "exited" && ending.code === 0) return;
  throw new SandboxError(
    "an empty command did not finish in it.",
    "Check that `bwrap` works here.",
  );
}
