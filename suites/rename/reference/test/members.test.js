import assert from "node:assert/strict";
import { test } from "node:test";
import * as desk from "../src/index.js";
import { sampleStore, today } from "./sample.js";

test("an address registers once", async () => {
  const store = sampleStore();
  const member = { name: "Reader 3", email: "ONE@example.com" };
  await assert.rejects(desk.registerMember(store, member), { code: "EMAIL_TAKEN" });
});

test("debtors are suspended", async () => {
  const store = sampleStore();
  assert.deepEqual(await desk.suspendDebtors(store, 50, today), [1]);
});

test("a payment lowers the balance", async () => {
  const store = sampleStore();
  assert.equal(await desk.payFine(store, 1, 30, today), 70);
  assert.equal(await desk.balance(store, 1, today), 70);
});
