/** `setTimeout` fires at once when it is given more than this. */
const longestDelayMs = 2 ** 31 - 1;

export interface Timer {
  /** Cheap enough to call for every chunk of output. */
  restart(): void;
  cancel(): void;
}

/** A timer of any length. Without a duration it never fires. */
export function startTimer(durationMs: number | undefined, onExpiry: () => void): Timer {
  let started = performance.now();
  let timeout: NodeJS.Timeout | undefined;
  let immediate: NodeJS.Immediate | undefined;

  function wait(): void {
    if (durationMs === undefined) return;
    const leftMs = started + durationMs - performance.now();
    if (leftMs <= 0) onExpiry();
    else timeout = setTimeout(catchUp, Math.min(Math.ceil(leftMs), longestDelayMs));
  }

  /** If this process was stalled, output or an exit that came in time has not been read yet. */
  function catchUp(): void {
    immediate = setImmediate(wait);
  }

  wait();
  return {
    restart() {
      started = performance.now();
    },
    cancel() {
      clearTimeout(timeout);
      clearImmediate(immediate);
    },
  };
}
