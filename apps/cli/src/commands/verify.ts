import { contextOf, withHost, type GlobalOptions } from "../context.ts";
import { EXIT, SIGNAL_EXIT } from "../exit-code.ts";
import { progressLines } from "../format/event.ts";
import { canaryLines, verifiedLines } from "../format/verified.ts";
import { listenForSignals } from "../signals.ts";
import { print, printJson, tell } from "../terminal/output.ts";

export async function verify(globals: GlobalOptions): Promise<number> {
  const { which, json } = contextOf(globals);
  const stop = listenForSignals(() => tell([["Stopping."]]));
  try {
    const verified = await withHost((host) =>
      host.verify({ cwd: which.cwd, signal: stop.signal }, (progress) =>
        tell(progressLines(progress, "rung")),
      ),
    );
    const signal = stop.received();
    if (signal !== null) return SIGNAL_EXIT[signal];
    if (json) printJson(verified);
    else print(verifiedLines(verified));
    if (verified.rungs.some(({ missing }) => missing !== null)) return EXIT.environment;
    return verified.passed ? 0 : 1;
  } finally {
    stop.release();
  }
}

export async function verifyCanary(globals: GlobalOptions): Promise<number> {
  const { which, json } = contextOf(globals);
  const stop = listenForSignals(() => tell([["Stopping."]]));
  try {
    tell([["Climbing the ladder in a scratch worktree, and then again with the sources broken."]]);
    const tried = await withHost((host) =>
      host.verifyCanary({ cwd: which.cwd, signal: stop.signal }, (progress) =>
        tell(progressLines(progress, "rung")),
      ),
    );
    const signal = stop.received();
    if (signal !== null || tried === "interrupted") return SIGNAL_EXIT[signal ?? "SIGINT"];
    if (json) printJson(tried);
    else print(canaryLines(tried));
    return tried.passed ? 0 : 1;
  } finally {
    stop.release();
  }
}
