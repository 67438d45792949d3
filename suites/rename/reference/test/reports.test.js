import assert from "node:assert/strict";
import { test } from "node:test";
import * as desk from "../src/index.js";
import { sampleStore, today } from "./sample.js";

test("late loans are listed", async () => {
  const store = sampleStore();
  assert.deepEqual(await desk.overdueReport(store, today), [
    "Tide Tables, one@example.com, 4 days",
  ]);
});

test("the most lent book is the most popular", async () => {
  const store = sampleStore();
  assert.deepEqual(await desk.popularTitles(store, 1), ["Tide Tables"]);
});

test("a table is exported", async () => {
  const store = sampleStore();
  assert.equal(await desk.exportCsv(store, "books", ["id", "year"]), "id,year\n1,2019\n2,2022\n");
});
