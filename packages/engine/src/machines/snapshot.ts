import {
  createActor,
  initialTransition,
  transition,
  type AnyMachineSnapshot,
  type AnyStateMachine,
  type ContextFrom,
  type EventFromLogic,
  type Snapshot,
  type StateValueFrom,
} from "xstate";

/** Raise it, with a migration, when a stored state or context can no longer be read as it is. */
export const snapshotVersion = 1;

/** XState's persisted snapshot: plain JSON, which can be read without the machine. */
export interface Persisted<Machine extends AnyStateMachine> {
  value: StateValueFrom<Machine>;
  context: ContextFrom<Machine>;
}

export function initialSnapshot<Machine extends AnyStateMachine>(
  machine: Machine,
): Persisted<Machine> {
  const [snapshot] = initialTransition<AnyStateMachine>(machine);
  return persist(machine, snapshot);
}

/** The snapshot after an event, or null if the machine does not take it. Nothing is run. */
export function advance<Machine extends AnyStateMachine>(
  machine: Machine,
  stored: Persisted<Machine>,
  event: EventFromLogic<Machine>,
): Persisted<Machine> | null {
  // The actor is never started. `resolveState` would be shorter, but is not a faithful restore.
  const snapshot = stored as unknown as Snapshot<unknown>;
  const before = createActor<AnyStateMachine>(machine, {
    snapshot,
  }).getSnapshot() as AnyMachineSnapshot;
  if (before.status === "error") throw before.error;
  if (!before.can(event)) return null;
  const [after] = transition<AnyStateMachine>(machine, before, event);
  return persist(machine, after);
}

function persist<Machine extends AnyStateMachine>(
  machine: Machine,
  snapshot: AnyMachineSnapshot,
): Persisted<Machine> {
  // V8 gives each of XState's objects a shape of its own, which makes a scan of 5,000 tasks crawl. Clones share one.
  return structuredClone(machine.getPersistedSnapshot(snapshot)) as unknown as Persisted<Machine>;
}
