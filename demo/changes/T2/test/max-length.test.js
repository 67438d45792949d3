import assert from "node:assert/strict";
import { test } from "node:test";
import { slugify } from "../src/slugify.js";

await test("drops whole words to fit", () => {
  assert.equal(slugify("One two three", { maxLength: 9 }), "one-two");
});

await test("cuts a first word that does not fit", () => {
  assert.equal(slugify("Ratchet", { maxLength: 3 }), "rat");
});
