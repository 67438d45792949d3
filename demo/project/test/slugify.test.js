import assert from "node:assert/strict";
import { test } from "node:test";
import { slugify } from "../src/slugify.js";

await test("joins words with dashes", () => {
  assert.equal(slugify("Hello, World!"), "hello-world");
});

await test("keeps a long title whole", () => {
  const slug = slugify("A pawl lets a ratchet turn one way and never back");
  assert.equal(slug, "a-pawl-lets-a-ratchet-turn-one-way-and-never-back");
});
