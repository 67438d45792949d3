import fs from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { generateSQLiteDrizzleJson, generateSQLiteMigration } from "drizzle-kit/api";
import { expect, onTestFinished, test } from "vitest";
import { tryLock, unlock } from "../src/store/locks.ts";
import { migrations } from "../src/store/migrate.ts";
import * as schema from "../src/store/schema.ts";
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

test("the schema has nothing that the migrations lack", async () => {
  const last = JSON.parse(
    read(`meta/${String(migrations.length - 1).padStart(4, "0")}_snapshot.json`),
  );
  expect(await generateSQLiteMigration(last, await generateSQLiteDrizzleJson(schema))).toEqual([]);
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
