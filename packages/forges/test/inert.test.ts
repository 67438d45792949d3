import fc from "fast-check";
import { expect, test } from "vitest";
import { inertText } from "../src/index.ts";

const shown = (text: string) => inertText(text).replaceAll("\u200b", "·");

test.each([
  ["Ask @ann and @acme/core", "Ask @·ann and @·acme/core"],
  ["Fixes #1, acme/shop#2, !3, &4 and GH-5", "Fixes #·1, acme/shop#·2, !·3, &·4 and GH·-5"],
  ["closes https://git.example/a/b/-/issues/7", "closes https://git.example/a/b/-/issues·/7"],
  ["Resolves: SHOP-7", "Resolves·: SHOP-7"],
  ["/merge\r\n  /close", "·/merge\n  ·/close"],
  ["<!-- pawl:abc --><img src=x>", "<·!-- pawl:abc --><·img src=x>"],
  ["&#64;ann &commat;ann", "&·#·64;ann &·commat;ann"],
  ["![x](https://x.example)\n[y]: z", "![x]·(https://x.example)\n[y]·: z"],
  ["@\x1b[0mann", "@·ann"],
])("%j is disarmed", (text, expected) => expect(shown(text)).toBe(expected));

test("ordinary text is left as it is", () => {
  const text = "## Fix utf-8 in the cart\n\n- `a < b && c` in src/cart.ts, **twice**!\n// done";
  expect(inertText(text)).toBe(text);
});

test("no mix of signs leaves anything armed, or passes the limit", () => {
  const signs = ["@", "#", "!", "<", "-", "/", "\n", "\r", "a", "1", " ", "\u200b", "\x1b", "😀"];
  const texts = fc.string({ unit: fc.constantFrom(...signs), maxLength: 40 });
  fc.assert(
    fc.property(texts, fc.integer({ min: 1, max: 60 }), (text, limit) => {
      const inert = inertText(text, limit);
      expect(inert).not.toMatch(/@\w|[#!]\d|<!|^ *\/[a-z]/m);
      expect(inert.length).toBeLessThanOrEqual(limit);
      expect(inertText(inertText(text))).toBe(inertText(text));
    }),
  );
});
