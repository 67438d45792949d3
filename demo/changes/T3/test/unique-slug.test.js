import assert from "node:assert/strict";
import { test } from "node:test";
import { uniqueSlug } from "../src/unique-slug.js";

await test("leaves a free slug alone", () => {
  assert.equal(uniqueSlug("News", new Set()), "news");
});

await test("takes the first free number", () => {
  assert.equal(uniqueSlug("News", new Set(["news", "news-2"])), "news-3");
});
