import { expect, test } from "vitest";
import { shareOut } from "../src/limits/fair-share.ts";

/** A capital letter holds a slot, and a small one waits. The letter is the project. */
const line = (letters: string) =>
  letters.split("").map((letter, turn) => ({
    id: turn,
    turn,
    repository: letter.toLowerCase(),
    granted: letter < "a",
  }));
const winners = (letters: string, limit: number) =>
  shareOut(line(letters), limit)
    .flatMap(({ granted, repository }) => (granted ? repository : []))
    .sort()
    .join("");

test.each([
  ["aab", 1, "a"],
  ["aab", 2, "ab"],
  ["AAaaab", 3, "b"],
  ["AAaaab", 2, ""],
  ["AAAb", 2, ""],
  ["ABbacc", 4, "bc"],
  ["aaa", Infinity, "aaa"],
])("of %s with %d slots, the new holders are %j", (letters, limit, expected) => {
  expect(winners(letters, limit)).toBe(expected);
});

test("a project that gets a slot goes to the back with all its tickets", () => {
  const tickets = line("aaab");
  const changed = shareOut(tickets, 1);
  const afterRelease = tickets
    .map((ticket) => changed.find(({ id }) => id === ticket.id) ?? ticket)
    .filter(({ granted }) => !granted);
  expect(shareOut(afterRelease, 1)).toMatchObject([{ repository: "b", granted: true }]);
});
