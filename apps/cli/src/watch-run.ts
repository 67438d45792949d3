import type { Host, LiveRun, Opening, Outcome, RunRequest } from "@pawl/host";
import type { RunDashboard } from "./dashboard.ts";
import { exitCodeOf } from "./exit-code.ts";
import { openingLines, warningLines } from "./format/opening.ts";
import { listenForSignals } from "./signals.ts";
import { isInteractive, printJsonLine, tell } from "./terminal/output.ts";
import { openPlainView, type View } from "./terminal/plain-view.ts";

export interface Watched {
  /** Null if a signal came before the run had started. */
  outcome: Outcome | null;
  exitCode: number;
  elapsedMs: number;
}

/** Starts a run and shows it until it ends. A signal ends it in good order. */
export async function watchRun(
  host: Host,
  request: RunRequest,
  show: { json: boolean; opening?: Partial<Opening>; dashboard?: RunDashboard },
): Promise<Watched> {
  const startedAt = Date.now();
  // Redrawing would erase events that are printed to the same terminal. Its code is slow to load.
  const openView =
    isInteractive(process.stderr) && !show.json
      ? (await import("./terminal/live-view.ts")).openLiveView
      : openPlainView;
  let view: View | undefined;
  const stop = listenForSignals(() => view?.say([["Stopping. Work so far is kept."]]));
  const watched = (outcome: Outcome | null): Watched => ({
    outcome,
    exitCode: exitCodeOf(outcome?.result ?? "interrupted", stop.received()),
    elapsedMs: Date.now() - startedAt,
  });

  let run: LiveRun | undefined;
  try {
    run = await host.start(
      {
        ...request,
        signal: stop.signal,
        onUndelivered: (problem) => view?.say(warningLines([problem])),
      },
      {
        onEvent(event) {
          if (show.json) printJsonLine(event);
          view?.onEvent(event);
        },
        onProgress: (progress) => view?.onProgress(progress),
      },
    );
    tell([...openingLines({ ...run.opening, ...show.opening }), []]);
    view = openView(run);
    const [outcome] = await Promise.all([
      run.finished,
      show.dashboard?.open(host, run.status().id, (lines) => view?.say(lines)),
    ]);
    return watched(outcome);
  } catch (error) {
    // Ctrl+C also ends a git that was starting the run, and that failure is not worth reporting.
    if (!run && stop.signal.aborted) return watched(null);
    throw error;
  } finally {
    view?.close();
    stop.release();
  }
}
