import fs from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { tryLock, unlock } from "../src/store/locks.ts";
import { migrations } from "../src/store/migrate.ts";
import { Store } from "../src/store/store.ts";

const folder = path.join(import.meta.dirname, "../drizzle");
const read = (name: string) => fs.readFileSync(path.join(folder, name), "utf8");

function openTwice() {
  const dir = fs.mkdtempSync(path.join(tmpdir(), "pawl-store-"));
  const stores = [
    new Store(path.join(dir, "pawl.db")),
    new Store(path.join(dir, "pawl.db")),
  ] as const;
  onTestFinished(() => {
    for (const store of stores) store.close();
    fs.rmSync(dir, { recursive: true });
  });
  return stores;
}

test("every migration that Drizzle generated is applied, in order", () => {
  const { entries } = JSON.parse(read("meta/_journal.json"));
  expect(migrations).toEqual(entries.map(({ tag }: { tag: string }) => read(`${tag}.sql`)));
});

test("a write that throws leaves nothing, and the next one is seen by others", () => {
  const [one, other] = openTwice();
  expect(() =>
    one.write(() => {
      tryLock(one, "a");
      throw new Error("Changed my mind");
    }),
  ).toThrow("Changed my mind");
  expect(tryLock(one, "b")).toBe(true);
  expect([tryLock(other, "a"), tryLock(other, "b")]).toEqual([true, false]);
  unlock(one, "b");
  expect(tryLock(other, "b")).toBe(true);
});

test("a migration is preceded by a backup, and a process of the old version then stops writing", () => {
  const dir = fs.mkdtempSync(path.join(tmpdir(), "pawl-store-"));
  onTestFinished(() => fs.rmSync(dir, { recursive: true }));
  const file = path.join(dir, "pawl.db");
  const old = new Store(file);
  tryLock(old, "from before");

  const next = new Store(file, [...migrations, "DELETE FROM locks"]);
  expect(tryLock(next, "from before")).toBe(true);
  expect(tryLock(new Store(`${file}.format-${migrations.length}.backup`), "from before")).toBe(
    false,
  );
  expect(() => tryLock(old, "too late")).toThrow(/from a newer Pawl/);
});

test("a migration that fails leaves the database as it was", () => {
  const dir = fs.mkdtempSync(path.join(tmpdir(), "pawl-store-"));
  onTestFinished(() => fs.rmSync(dir, { recursive: true }));
  const file = path.join(dir, "pawl.db");
  tryLock(new Store(file), "from before");

  expect(() => new Store(file, [...migrations, "DELETE FROM locks; DROP TABLE absent"])).toThrow(
    /absent/,
  );
  expect(tryLock(new Store(file), "from before")).toBe(false);
});
