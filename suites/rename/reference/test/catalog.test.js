import assert from "node:assert/strict";
import { test } from "node:test";
import * as desk from "../src/index.js";
import { sampleStore } from "./sample.js";

test("books are found by author", async () => {
  const store = sampleStore();
  assert.equal((await desk.searchBooks(store, { text: "mill" }))[0].title, "Bread");
});

test("the newest book comes first", async () => {
  const store = sampleStore();
  assert.deepEqual(await desk.newestTitles(store), ["Bread", "Tide Tables"]);
});

test("a lent copy is not on the shelf", async () => {
  const store = sampleStore();
  assert.equal(await desk.copiesOnShelf(store, 1), 0);
});
