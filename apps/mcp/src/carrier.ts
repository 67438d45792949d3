import { Socket } from "node:net";
import { text } from "node:stream/consumers";
import { openDelegate, type Order, type Taken } from "@pawl/host/delegated";
import { problemOf, type Problem } from "./problem.ts";

// The server writes a `Job` to descriptor 3 and ends its side. It gets one `Reply` back.

export interface Job {
  cwd: string;
  order: Order;
}

export type Reply = { taken: Taken } | { problem: Problem };

/** Takes one order, and stays for as long as it carries the run out. */
export async function carryRun(signal: AbortSignal): Promise<void> {
  // The server may be gone by the time there is a reply, and the run is still wanted.
  const channel = new Socket({ fd: 3, allowHalfOpen: true }).on("error", () => {});
  const reply = (message: Reply): void => void channel.end(JSON.stringify(message));
  const job = await text(channel.iterator({ destroyOnReturn: false }));
  const { cwd, order } = JSON.parse(job) as Job;
  try {
    const project = await openDelegate(cwd, process.env);
    try {
      const { taken, finished } = await project.take(order, signal);
      reply({ taken });
      await finished;
    } finally {
      project.close();
    }
  } catch (error) {
    if (channel.writableEnded) throw error;
    reply({ problem: problemOf(error) });
  }
}
