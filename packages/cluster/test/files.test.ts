import path from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { storedName } from "../src/protocol/files.ts";

test.for([
  ["001-agent.log", 0, "001-agent.log"],
  ["002-test.log", 3, "005-test.log"],
  ["001-e2e/shots/a b.png", 999, "1000-e2e/shots/a b.png"],
  ["note-prompt.md", 7, "note-prompt.md"],
  ["work.json", 0, null],
  ["change.bundle", 0, null],
  ["copies/.env", 0, null],
  ["001-test", 0, null],
] as const)("%s after %d logs goes to %s", ([name, firstLog, place]) => {
  expect(storedName(name, firstLog)).toBe(place);
});

test("no name leads out of the attempt's folder", () => {
  const part = fc.constantFrom("001-a", ".log", "/", "..", ".", "x", "\0", "\n", "prompt.md");
  fc.assert(
    fc.property(fc.array(part, { maxLength: 9 }), (parts) => {
      const place = storedName(`001-a${parts.join("")}`, 0) ?? "refused";
      expect(path.resolve("/attempt", place)).toBe(`/attempt/${place}`);
    }),
    { seed: 12, numRuns: 2000 },
  );
});
