import type { LiveProgress } from "@pawl/engine";
import type { Clock, Watch } from "@pawl/engine/ports";

/** For a climb that belongs to no task, and perhaps to no run. */
export function watchOf(
  clock: Clock,
  runId: string,
  signal = new AbortController().signal,
  onProgress?: (progress: LiveProgress) => void,
): Watch {
  return {
    signal,
    onProgress: (progress) =>
      onProgress?.({ ...progress, at: new Date(clock()).toISOString(), runId, taskId: null }),
  };
}
