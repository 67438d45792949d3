import type { LiveProgress, LiveRun, LoggedEvent, TaskStatus } from "@pawl/host";
import { permanentLines, transientLines, progressLines } from "../format/event.ts";
import type { Line } from "../format/line.ts";
import { checkedName } from "../format/tally.ts";
import { tell } from "./output.ts";

/** Shows a run while it goes. */
export interface View {
  onEvent(event: LoggedEvent): void;
  onProgress(progress: LiveProgress): void;
  say(lines: Line[]): void;
  close(): void;
}

/** For a pipe or a log file: one line for each thing that happens. */
export function openPlainView(run: LiveRun): View {
  return {
    onEvent(event) {
      const tasks = (): TaskStatus[] => run.status().tasks;
      tell([...transientLines(event, tasks), ...permanentLines(event, tasks)]);
    },
    onProgress: (progress) =>
      tell(progressLines(progress, progress.taskId ?? checkedName(run.status()))),
    say: tell,
    close() {},
  };
}
