import fs from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { runMachine } from "../src/machines/run-machine.ts";
import { HostSlots } from "../src/limits/host-slots.ts";
import { initialSnapshot, snapshotVersion } from "../src/machines/snapshot.ts";
import { thisProcess, type Holder } from "../src/store/holder.ts";
import { tryLock } from "../src/store/locks.ts";
import { insertRun, touchRun } from "../src/store/runs.ts";
import { locks } from "../src/store/schema.ts";
import { Store } from "../src/store/store.ts";
import { insertTicket } from "../src/store/tickets.ts";

const elsewhere = { pid: 1, startTime: "1", host: "old-container" };

/** A home in which it has the lock "db", the only slot, and a run for each lease. */
function heldBy(holder: Holder, leases: number[], { isPresent = false } = {}) {
  const dir = fs.mkdtempSync(path.join(tmpdir(), "pawl-eviction-"));
  const [store, theirs] = [
    new Store(path.join(dir, "pawl.db")),
    new Store(path.join(dir, "pawl.db")),
  ];
  onTestFinished(() => {
    store.close();
    theirs.close();
    fs.rmSync(dir, { recursive: true });
  });
  if (isPresent) theirs.presence.show(holder);
  store.db.insert(locks).values({ name: "db", holder }).run();
  insertTicket(store, { kind: "agent", repository: "theirs", holder, turn: 1, granted: true });
  for (const [index, leaseUntil] of leases.entries()) {
    insertRun(store, {
      id: `run-${index}`,
      repository: "theirs",
      checkout: "theirs",
      startedOn: "main",
      plan: "prd.json",
      mode: "plan",
      branch: "pawl/prd",
      base: "main",
      baseCommit: "base",
      tip: null,
      pullRequest: null,
      pinned: false,
      handover: null,
      callbackUrl: null,
      hooks: [],
      flags: {},
      state: "running",
      snapshot: initialSnapshot(runMachine),
      snapshotVersion,
      epoch: 1,
      owner: holder,
      leaseUntil,
      busyMs: 0,
      createdAt: 0,
      updatedAt: 0,
    });
  }
  return store;
}

function getsSlot(store: Store) {
  const ticket = new HostSlots(store, "ours", { slots: 1 }).queueFor("agent");
  ticket.release();
  return ticket.isGranted;
}

test("a holder under another host name loses its lock, its slot and its run with its lease", () => {
  expect(tryLock(heldBy(elsewhere, [1]), "db")).toBe(true);
  const store = heldBy(elsewhere, [1]);
  expect(getsSlot(store)).toBe(true);
  expect(touchRun(store, { id: "run-0", epoch: 1 }, { leaseUntil: 2 })).toBeUndefined();
});

test("one that never had a lease loses its lock and its slot as soon as it is not present", () => {
  expect(tryLock(heldBy(elsewhere, []), "db")).toBe(true);
  expect(getsSlot(heldBy(elsewhere, []))).toBe(true);
});

test("waiting for a slot makes a process present", () => {
  const store = heldBy(elsewhere, []);
  expect(store.presence.has(thisProcess())).toBe(false);
  getsSlot(store);
  expect(store.presence.has(thisProcess())).toBe(true);
});

test.each([
  ["has one lease left", elsewhere, [1, Date.now() + 3_600_000], false],
  ["never had a lease, and is present", elsewhere, [], true],
  ["has let its lease run out, and is present", elsewhere, [1], true],
  [
    "is alive here, under the machine's old name",
    { ...thisProcess(), host: "old-name" },
    [1],
    false,
  ],
])("a holder that %s keeps what it has", (_, holder, leases, isPresent) => {
  const store = heldBy(holder, leases, { isPresent });
  expect([tryLock(store, "db"), getsSlot(store)]).toEqual([false, false]);
});
