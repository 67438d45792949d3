import { defaultQueue, defaultWorkerName, workFor, type WorkerNews } from "@pawl/host/worker";
import { oneLine } from "@pawl/process/text";
import type { GlobalOptions } from "../context.ts";
import { counted } from "../format/amount.ts";
import { bold, dim, LINE_LIMIT, type Line } from "../format/line.ts";
import { warningLines } from "../format/opening.ts";
import { temporalTarget, type TemporalFlags } from "../program/temporal.ts";
import { listenForSignals } from "../signals.ts";
import { printJsonLine, tell } from "../terminal/output.ts";

export interface WorkerFlags extends TemporalFlags {
  server: string;
  slots: number;
  queue?: string;
  name?: string;
  sandbox?: boolean;
}

export async function worker(flags: WorkerFlags, { json }: GlobalOptions): Promise<void> {
  const { server, slots, queue = defaultQueue, name = defaultWorkerName, sandbox = false } = flags;
  const stop = listenForSignals(() => tell([["Stopping. Its jobs go to other workers."]]));
  const onNews = (news: WorkerNews): void =>
    json
      ? printJsonLine({ at: new Date().toISOString(), ...news })
      : tell(newsLines(news, { ...flags, queue, name }));
  await workFor({
    temporal: temporalTarget(flags),
    server,
    slots,
    queue,
    name,
    sandbox,
    signal: stop.signal,
    onNews,
  }).finally(stop.release);
}

const jobNames = { work: "agent", check: "ladder", consult: "note, review or ruling" };

function newsLines(
  news: WorkerNews,
  { name, queue, slots, server, temporal }: WorkerFlags & { name: string; queue: string },
): Line[] {
  switch (news.type) {
    case "ready":
      return [
        [
          "The worker ",
          bold(name),
          ` takes jobs from the queue ${queue}, with ${counted(slots, "slot")}.`,
        ],
      ];
    case "waiting": {
      const what = news.for === "server" ? `the server at ${server}` : `Temporal at ${temporal}`;
      return [[`Waiting for ${what}: `, dim(oneLine(news.problem, LINE_LIMIT))]];
    }
    case "reconnected":
      return [["The server can be reached again."]];
    case "job":
      return [
        [
          dim(new Date().toTimeString().slice(0, 8)),
          ` ${news.attempt} ${jobNames[news.kind]}: ${news.state}`,
        ],
        ...(news.kept === undefined ? [] : [[`Its change is kept here: ${news.kept}`]]),
        ...warningLines(news.fault === undefined ? [] : [news.fault]),
      ];
  }
}
