import type { Outcome } from "@pawl/host";

export const EXIT = { environment: 4, "sign-in": 5, usage: 64, fault: 70 } as const;

export const SIGNAL_EXIT = { SIGHUP: 129, SIGINT: 130, SIGTERM: 143 } as const;
export type StopSignal = keyof typeof SIGNAL_EXIT;

export function exitCodeOf(result: Outcome["result"], signal: StopSignal | null): number {
  return result === "interrupted" ? SIGNAL_EXIT[signal ?? "SIGINT"] : RESULT_EXIT[result];
}

const RESULT_EXIT = {
  complete: 0,
  stopped: 1,
  blocked: 2,
  decision: 3,
  "cannot-work": EXIT.environment,
  "sign-in": EXIT["sign-in"],
} as const;
