import { randomBytes } from "node:crypto";
import type { Merged, Synced } from "@pawl/engine";
import { asPawlError, PawlError } from "@pawl/errors";
import type { Host } from "../host.ts";
import type { RunSelector } from "../select.ts";
import type { Shipped } from "../shipping/ship.ts";
import type { TakenBack } from "../undo.ts";
import type { ServiceLog } from "./log.ts";
import type { Shipper } from "./shipper.ts";

/** What can take as long as a ladder does. */
export type OperationOrder =
  | { kind: "merge"; into?: string; tip?: string }
  | { kind: "sync" }
  | { kind: "undo"; task: string; text?: string; skip?: boolean }
  | { kind: "ship"; retry?: boolean };

interface Results {
  merge: Merged;
  sync: Synced;
  undo: TakenBack;
  ship: Shipped;
}

export interface Operation {
  id: string;
  kind: OperationOrder["kind"];
  task: string | null;
  state: "running" | "done" | "failed";
  startedAt: string;
  /** The task that an agent is to carry it on in, as after a conflict. */
  becameTask: string | null;
  problem: { message: string; cure: string } | null;
}

interface Entry {
  runId: string | undefined;
  /** The order as text. */
  asked: string;
  operation: Operation;
  result: Promise<Results[keyof Results]>;
}

const mostKept = 500;

/** Work that goes on when its caller leaves, and whose outcome can be read later. Only the server's end interrupts it. */
export class Operations {
  readonly #host: Host;
  readonly #shipper: Shipper;
  readonly #log: ServiceLog;
  readonly #stopping = new AbortController();
  #entries: Entry[] = [];

  constructor(host: Host, shipper: Shipper, log: ServiceLog) {
    this.#host = host;
    this.#shipper = shipper;
    this.#log = log;
  }

  /** The same order, while it is being carried out, is the same operation. */
  begin<Order extends OperationOrder>(
    which: RunSelector,
    order: Order,
  ): { operation: Operation; result: Promise<Results[Order["kind"]]> } {
    const asked = JSON.stringify(order);
    const { operation, result } =
      this.#entries.find(
        (entry) =>
          entry.runId === which.runId && entry.asked === asked && isRunning(entry.operation),
      ) ?? this.#add(which, order, asked);
    return { operation, result: result as Promise<Results[Order["kind"]]> };
  }

  /** The oldest first. One that has ended is replaced by the next of its kind. */
  of(runId: string): Operation[] {
    return this.#entries.flatMap((entry) => (entry.runId === runId ? entry.operation : []));
  }

  async stop(): Promise<void> {
    this.#stopping.abort();
    await Promise.allSettled(this.#entries.map(({ result }) => result));
  }

  #add(which: RunSelector, order: OperationOrder, asked: string): Entry {
    const { runId } = which;
    const operation: Operation = {
      id: randomBytes(6).toString("hex"),
      kind: order.kind,
      task: order.kind === "undo" ? order.task : null,
      state: "running",
      startedAt: new Date().toISOString(),
      becameTask: null,
      problem: null,
    };
    const result = this.#carryOut(which, order);
    result.then(
      (outcome) => {
        operation.state = "done";
        operation.becameTask = ("task" in outcome && outcome.task) || null;
      },
      (error: unknown) => {
        operation.state = "failed";
        operation.problem = this.#problemOf(asPawlError(error));
      },
    );
    const isReplaced = ({ runId: its, operation: { kind, task } }: Entry): boolean =>
      its === runId && kind === operation.kind && task === operation.task;
    const entry = { runId, asked, operation, result };
    const kept = this.#entries.filter(
      (old, index, all) =>
        isRunning(old.operation) || (!isReplaced(old) && all.length - index < mostKept),
    );
    this.#entries = [...kept, entry];
    return entry;
  }

  #carryOut(which: RunSelector, order: OperationOrder): Entry["result"] {
    const request = { ...which, signal: this.#stopping.signal };
    switch (order.kind) {
      case "merge":
        return this.#host.merge({ ...request, into: order.into, tip: order.tip });
      case "sync":
        return this.#host.sync(request);
      case "undo":
        return this.#host.undo({
          ...request,
          taskId: order.task,
          why: order.text,
          skip: order.skip,
        });
      case "ship":
        return this.#shipper.once({ ...which, retry: order.retry });
    }
  }

  #problemOf(error: unknown): Operation["problem"] {
    if (error instanceof PawlError) return { message: error.message, cure: error.cure };
    this.#log.error({ err: error }, "operation failed");
    return { message: "A fault in Pawl.", cure: "The server's log says where." };
  }
}

function isRunning({ state }: Operation): boolean {
  return state === "running";
}
