import { asPawlError, DiskFull, PawlError } from "@pawl/errors";
import { Conductor } from "../landing/conductor.ts";
import type { ActiveRun } from "../run/active-run.ts";
import type { RunEvent } from "../machines/run-events.ts";
import { LostOwnership } from "../store/ownership.ts";
import { RunStop } from "../machines/stop.ts";
import { Admission } from "./admission.ts";
import { Chores } from "./maintenance.ts";
import { launchEffects } from "./effects.ts";
import { Flights } from "./running-effects.ts";

/** Effects wake the loop. This is for what changes by itself: the clock, the plan, a rate limit. */
const lookAgainMs = 200;
/** A server may have many runs in line for a slot, and the grant wakes the loop too. */
const lookAgainInLineMs = 1000;

/** Drives a run to the event that ends this invocation. No effect outlives it. */
export async function dispatch(run: ActiveRun): Promise<RunEvent> {
  const flights = new Flights(run);
  const admission = new Admission(run, flights);
  const ending = await loop(run, flights, admission)
    .finally(() => admission.leaveLine())
    .catch(async (error: unknown) => {
      await windDown(run, flights, error);
      throw error;
    });
  await flights.end();
  flights.assertSound();
  return ending ?? { type: "run.stopped", reason: "interrupted" };
}

/** It knows nothing of crashes: what was in flight is still owed. Null if the run was aborted. */
async function loop(
  run: ActiveRun,
  flights: Flights,
  admission: Admission,
): Promise<RunEvent | null> {
  const conductor = new Conductor(run);
  const chores = new Chores(run);

  while (!run.signal.aborted) {
    flights.assertSound();
    launchEffects(run, flights);
    const move = conductor.nextMove();
    // What may have landed before a crash is settled first.
    const chore = move?.kind === "land" ? null : chores.next();
    if (chore) {
      await chore();
      continue;
    }
    // Landing comes before starting an agent, which then has the newest tip. Boarding comes after.
    if (move !== null && move.kind !== "board") {
      await conductor.make(move);
      continue;
    }
    const step = await admission.step();
    if (typeof step !== "string") return step;
    if (step === "again") continue;
    const boarding = conductor.nextMove();
    if (boarding) await conductor.make(boarding);
    else await flights.wakeup.wait(admission.isInLine ? lookAgainInLineMs : lookAgainMs);
  }
  return null;
}

/** What agents are doing is paid for. If it can still be kept, they are let finish. */
async function windDown({ record }: ActiveRun, flights: Flights, thrown: unknown): Promise<void> {
  const error = asPawlError(thrown);
  const canKeep =
    error instanceof RunStop ||
    (error instanceof PawlError && !(error instanceof DiskFull || error instanceof LostOwnership));
  try {
    if (!canKeep || flights.count("work") === 0) return;
    const [cause] = error.message.split("\n");
    record.notice("warning", `${cause} The run stops once the agents at work have finished.`);
    await flights.end("work");
  } finally {
    await flights.end();
  }
}
