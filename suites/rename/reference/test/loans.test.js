import assert from "node:assert/strict";
import { test } from "node:test";
import * as desk from "../src/index.js";
import { sampleStore, today } from "./sample.js";

test("a book is lent for two weeks", async () => {
  const store = sampleStore();
  assert.equal((await desk.lendBook(store, 2, 2, today)).dueOn, "2024-03-15");
});

test("a book that is out cannot be lent", async () => {
  const store = sampleStore();
  await assert.rejects(desk.lendBook(store, 1, 2, today), { code: "UNAVAILABLE" });
});

test("a late return is fined", async () => {
  const store = sampleStore();
  assert.equal((await desk.returnBook(store, 1, today)).fine, 100);
});

test("a hold prevents renewal", async () => {
  const store = sampleStore();
  assert.equal(await desk.placeHold(store, 1, 2, today), 1);
  await assert.rejects(desk.renewLoan(store, 1), { code: "WANTED" });
});
