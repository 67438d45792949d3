import { fileURLToPath } from "node:url";
import type { AgentTraits } from "@pawl/engine";
import type { Provider } from "../provider.ts";
import type { Job } from "./protocol.ts";
import { WorkerReader } from "./reader.ts";

/** The bundle has the workers beside it. For the sources, the tests build them into `dist`. */
const folder = new URL(import.meta.url.endsWith(".ts") ? "../../dist/" : "./", import.meta.url);

/**
 * One of Pawl's own programs as a provider. As a child process it is timed, logged, reaped and
 * sandboxed like any other, and the CLI never loads its SDK.
 */
export function workerProvider(worker: {
  name: "api" | "acp";
  title: string;
  traits: AgentTraits;
  droppedVariables: readonly string[];
}): Provider {
  const file = fileURLToPath(new URL(`${worker.name}-worker.mjs`, folder));
  return {
    ...worker,
    program: process.execPath,
    installCommand: "npm run build",
    args({ model, args }, { readOnly = false, allowance }) {
      const job: Job = { model, args, readOnly, allowance };
      return [file, JSON.stringify(job)];
    },
    input: (prompt) => prompt,
    newReader: () => new WorkerReader(),
  };
}
