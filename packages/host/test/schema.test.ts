import fs from "node:fs";
import path from "node:path";
import { generateSQLiteDrizzleJson, generateSQLiteMigration } from "drizzle-kit/api";
import { expect, test } from "vitest";

// The engine, the cluster and the host each declare tables of the one database.
const schemas = import.meta.glob("../../*/src/store/*schema.ts", { eager: true });

test("the schemas have nothing that the migrations lack", async () => {
  const folder = path.join(import.meta.dirname, "../../engine/drizzle/meta");
  const newest = fs
    .readdirSync(folder)
    .filter((name) => name.endsWith("_snapshot.json"))
    .sort()
    .at(-1);
  const last = JSON.parse(fs.readFileSync(path.join(folder, newest), "utf8"));
  const tables = Object.assign({}, ...Object.values(schemas));
  expect(await generateSQLiteMigration(last, await generateSQLiteDrizzleJson(tables))).toEqual([]);
});
