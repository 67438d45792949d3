import { rm } from "node:fs/promises";
import { unknownUsage, type Usage, type Watch } from "@pawl/engine/ports";
import { readState } from "@pawl/runner";
import type { Recent } from "../protocol/messages.ts";

/** Passes a worker's progress on to the call's `Watch`, as a local runner would. */
export class ProgressRelay {
  usage: Usage = unknownUsage;
  readonly #file: string;
  readonly #watch: Watch;
  #isInLine = false;
  #isPlaced = false;
  #count = 0;

  constructor(file: string, watch: Watch) {
    this.#file = file;
    this.#watch = watch;
  }

  /** Reports, only once, that the call is waiting for a worker. */
  tellOfWait(): void {
    if (this.#isInLine) return;
    this.#isInLine = true;
    this.#watch.onProgress({ type: "turn.awaited", what: "a worker" });
  }

  async pass(worker: string | undefined): Promise<void> {
    if (worker === undefined) return;
    if (!this.#isPlaced) {
      this.#isPlaced = true;
      this.#watch.onReport?.({ type: "placed", worker });
      this.#watch.onProgress({ type: "worker.found", worker });
    }
    const recent = await readState<Recent>(this.#file);
    if (recent === null || recent.count <= this.#count) return;
    for (const progress of recent.last.slice(this.#count - recent.count)) {
      if (progress.type === "agent.activity" && progress.activity.kind === "usage")
        this.usage = progress.activity.usage;
      this.#watch.onProgress(progress);
    }
    this.#count = recent.count;
  }

  end(): Promise<void> {
    return rm(this.#file, { force: true });
  }
}
