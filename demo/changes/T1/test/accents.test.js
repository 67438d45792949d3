import assert from "node:assert/strict";
import { test } from "node:test";
import { slugify } from "../src/slugify.js";

await test("drops accents", () => {
  assert.equal(slugify("Crème brûlée"), "creme-brulee");
});
