import { InvalidArgumentError, type Command } from "commander";
import type { WorkerFlags } from "../commands/worker.ts";
import type { Invocation } from "./invocation.ts";
import { count } from "./run.ts";
import { addTemporalOptions } from "./temporal.ts";

export function addWorkerCommand(program: Command, { globals }: Invocation): void {
  addTemporalOptions(program.command("worker"), { isRequired: true })
    .description("carry out a server's attempts on this machine")
    .requiredOption(
      "--server <url>",
      "where `pawl serve` listens; the token goes in PAWL_TOKEN",
      serverUrl,
    )
    .option("--slots <n>", "agents and ladders at once", slots, 1)
    .option("--queue <name>", "take only the runs that name this queue (default: pawl)")
    .option("--name <name>", "what the server shows it as (default: the machine's name)")
    .option("--sandbox", "wall in every job, whether or not its run asks for that")
    .action(async (flags: WorkerFlags) => {
      const { worker } = await import("../commands/worker.ts");
      await worker(flags, globals());
    });
}

function serverUrl(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : null;
  if (
    !url ||
    !/^https?:$/.test(url.protocol) ||
    url.username + url.password + url.search + url.hash !== ""
  )
    throw new InvalidArgumentError("Give an address such as http://127.0.0.1:4747.");
  return url.href.replace(/\/+$/, "");
}

function slots(text: string): number {
  if (count(text) < 1 || count(text) > 256)
    throw new InvalidArgumentError("Give a number from 1 to 256.");
  return Number(text);
}
