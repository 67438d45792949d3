import type { LiveRun } from "@pawl/host";
import cliTruncate from "cli-truncate";
import { createLogUpdate } from "log-update";
import { afterEvent, afterProgress, type Activities } from "../format/activity.ts";
import { permanentLines } from "../format/event.ts";
import { FRAME_MS, frameLines } from "../format/frame.ts";
import { render, type Line } from "../format/line.ts";
import { hasColour, tell } from "./output.ts";
import type { View } from "./plain-view.ts";

/** For a terminal: a frame that is redrawn in place, under the lines that stay. */
export function openLiveView(run: LiveRun): View {
  const stream = process.stderr;
  const update = createLogUpdate(stream);
  const startedAt = Date.now();
  let activities: Activities = new Map();

  function draw(): void {
    // A pseudo-terminal that nobody has sized reports zero.
    if (!stream.columns || !stream.rows) return;
    // The last column and row stay free, so that the terminal never wraps or scrolls the frame.
    const size = { columns: stream.columns - 1, rows: stream.rows - 1 };
    const lines = frameLines(run.status(), activities, { startedAt, now: Date.now() }, size);
    const fit = (line: Line): string => cliTruncate(render(line, hasColour(stream)), size.columns);
    update(lines.map(fit).join("\n"));
  }

  // Not `update.persist`, which would cut a long note down to the terminal's height.
  function say(lines: Line[]): void {
    if (lines.length === 0) return;
    update.clear();
    tell(lines);
    draw();
  }

  const timer = setInterval(draw, FRAME_MS);
  draw();
  return {
    onEvent(event) {
      activities = afterEvent(activities, event);
      say(permanentLines(event, () => run.status().tasks));
    },
    onProgress(progress) {
      activities = afterProgress(activities, progress);
    },
    say,
    close() {
      clearInterval(timer);
      update.clear();
      update.done();
    },
  };
}
