import type { Service } from "@pawl/host/service";
import { collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";

/** What `/metrics` says. The figures of runs come from the database, so they count the CLI's too. */
export class Metrics {
  readonly #service: Service;
  readonly #process = new Registry();
  readonly #requests = new Histogram({
    name: "pawl_http_request_seconds",
    help: "Time to answer a request, or to the end of its stream.",
    labelNames: ["method", "route", "status"],
    registers: [this.#process],
  });

  constructor(service: Service) {
    this.#service = service;
    collectDefaultMetrics({ register: this.#process });
  }

  countRequest(labels: { method: string; route: string; status: number }, ms: number): void {
    this.#requests.observe(labels, ms / 1000);
  }

  async text(): Promise<string> {
    const { runs, tasks, slots, usage, costToday, undelivered } = this.#service.figures();
    const registry = new Registry();
    const gauge = (name: string, help: string, labelNames: string[] = []): Gauge =>
      new Gauge({ name: `pawl_${name}`, help, labelNames, registers: [registry] });
    const byLabel = (
      name: string,
      help: string,
      label: string,
      values: Record<string, number | null>,
    ): void => {
      const metric = gauge(name, help, [label]);
      for (const [key, value] of Object.entries(values))
        if (value !== null) metric.set({ [label]: key }, value);
    };

    const none = {
      queued: 0,
      running: 0,
      waiting: 0,
      paused: 0,
      stopped: 0,
      blocked: 0,
      complete: 0,
      cancelled: 0,
    };
    byLabel("runs", "Runs on this host.", "state", { ...none, ...runs });
    byLabel("tasks", "Tasks of all runs.", "state", tasks);
    for (const [what, help] of [
      ["limit", "that the host has"],
      ["held", "in use"],
      ["awaited", "that are waited for"],
    ] as const)
      byLabel(`slots_${what}`, `Slots ${help}.`, "kind", {
        agent: slots.agent[what],
        verify: slots.verify[what],
      });
    byLabel("tokens", "Tokens that agents have reported.", "kind", {
      input: usage.inputTokens,
      cached: usage.cachedTokens,
      output: usage.outputTokens,
    });
    byLabel("cost_usd", "Dollars that agents have reported, or that were estimated.", "period", {
      all: usage.costUsd,
      today: usage.costUsd && costToday,
    });
    gauge("outbox_deliveries", "Notifications that have not yet been delivered to a hook.").set(
      undelivered,
    );
    return `${await registry.metrics()}\n${await this.#process.metrics()}`;
  }
}
