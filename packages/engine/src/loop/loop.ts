import { asPawlError, DiskFull, PawlError } from "@pawl/errors";
import type { Conductor } from "../landing/conductor.ts";
import type { RunEvent } from "../machines/run-events.ts";
import { RunStop } from "../machines/stop.ts";
import { LostOwnership } from "../store/ownership.ts";
import type { RunRecord } from "../store/record.ts";
import { Admission, type AdmissionParts } from "./admission.ts";
import type { Maintenance } from "./maintenance.ts";
import { RunningEffects, type EffectParts } from "./running-effects.ts";

/** Effects wake the loop. This is for what changes by itself: the clock, the plan, a rate limit. */
const lookAgainMs = 200;
/** A server may have many runs in line for a slot, and the grant wakes the loop too. */
const lookAgainInLineMs = 1000;

type Parts = AdmissionParts &
  EffectParts & { conductor: Conductor; maintenance: Pick<Maintenance, "next"> };

/** Drives a run to the event that ends this invocation. No effect outlives it. */
export async function drive(parts: Parts): Promise<RunEvent> {
  const running = new RunningEffects(parts);
  const admission = new Admission(parts, running);
  parts.record.onChange = (events) => {
    admission.hear(events);
    running.abortNeedless();
  };
  const ending = await loop(parts, running, admission)
    .finally(() => admission.leaveLine())
    .catch(async (error: unknown) => {
      await windDown(parts.record, running, error);
      throw error;
    });
  await running.end();
  running.throwIfFailed();
  return ending ?? { type: "run.stopped", reason: "interrupted" };
}

/** A restart needs no special code: each task's stored state says which effect to start. Null if the run was aborted. */
async function loop(
  { record, conductor, maintenance, inputs, signal }: Parts,
  running: RunningEffects,
  admission: Admission,
): Promise<RunEvent | null> {
  while (!signal.aborted) {
    running.throwIfFailed();
    for (const task of record.tasks) running.launch(task);
    const move = conductor.nextMove();
    // What may have landed before a crash is settled first.
    const chore = move?.kind === "land" ? null : maintenance.next();
    if (chore) {
      await chore();
      continue;
    }
    const look = move?.kind === "verdict" && inputs.lookBeforeLanding(move.candidate.commit);
    if (look) {
      await look;
      continue;
    }
    // Landing comes before starting an agent, which then has the newest tip. Building comes after.
    if (move !== null && move.kind !== "build") {
      await conductor.make(move);
      continue;
    }
    const step = await admission.step();
    if (typeof step !== "string") return step;
    if (step === "again") continue;
    const build = conductor.nextMove();
    if (build) await conductor.make(build);
    else await running.wakeup.wait(admission.isInLine ? lookAgainInLineMs : lookAgainMs);
  }
  return null;
}

/** What agents are doing is paid for. If it can still be kept, they are let finish. */
async function windDown(
  record: RunRecord,
  running: RunningEffects,
  thrown: unknown,
): Promise<void> {
  const error = asPawlError(thrown);
  const canKeep =
    error instanceof RunStop ||
    (error instanceof PawlError && !(error instanceof DiskFull || error instanceof LostOwnership));
  try {
    if (!canKeep || !running.has("work")) return;
    const [cause] = error.message.split("\n");
    record.notice("warning", `${cause} The run stops once the agents at work have finished.`);
    await running.end("work");
  } finally {
    await running.end();
  }
}
