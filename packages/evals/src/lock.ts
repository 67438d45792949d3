import { PawlError, type Host } from "@pawl/host";

/** One process at a time works on the eval in that folder. */
export function withLock<T>(host: Host, folder: string, action: () => Promise<T>): Promise<T> {
  const refusal = ({ pid }: { pid: number }): Error =>
    new PawlError(
      "environment",
      `Process ${pid} is working on this eval.`,
      "Wait for it, or stop it.",
    );
  return host.withFreeLock(folder, refusal, action);
}
