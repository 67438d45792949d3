import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { thisProcess } from "../src/store/holder.ts";
import { tryLock, withFreeLock } from "../src/store/locks.ts";
import { locks } from "../src/store/schema.ts";
import { Store } from "../src/store/store.ts";

test("of those who find a dead holder's lock at once, one takes it and the rest learn who", async () => {
  const dir = fs.mkdtempSync(path.join(tmpdir(), "pawl-locks-"));
  const stores = Array.from({ length: 4 }, () => new Store(path.join(dir, "pawl.db")));
  onTestFinished(() => {
    for (const store of stores) store.close();
    fs.rmSync(dir, { recursive: true });
  });
  const holder = { ...thisProcess(), pid: spawnSync("true").pid, startTime: "earlier" };
  stores[0].db.insert(locks).values({ name: "eval", holder }).run();

  const refusal = ({ pid }: { pid: number }) => new Error(`held by ${pid}`);
  const outcomes = await Promise.all(
    stores.map((store) =>
      withFreeLock(store, "eval", refusal, async () => "holds it").catch((error) => error.message),
    ),
  );

  expect(outcomes).toEqual(["holds it", ...Array(3).fill(`held by ${process.pid}`)]);
  expect(tryLock(stores[3], "eval")).toBe(true);
});
