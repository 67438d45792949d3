import { SIGNAL_EXIT, type StopSignal } from "./exit-code.ts";

/** Turns INT, TERM and HUP into an abort, until it is released. */
export function listenForSignals(onFirst: () => void): {
  signal: AbortSignal;
  received: () => StopSignal | null;
  release: () => void;
} {
  const controller = new AbortController();
  let received: StopSignal | null = null;
  // Later signals are ignored, since npm and some shells pass on a signal that the whole group already got.
  const onSignal = (name: StopSignal): void => {
    if (received !== null) return;
    received = name;
    onFirst();
    controller.abort();
  };
  const names = Object.keys(SIGNAL_EXIT);
  for (const name of names) process.on(name, onSignal);
  return {
    signal: controller.signal,
    received: () => received,
    release: () => names.forEach((name) => process.off(name, onSignal)),
  };
}
