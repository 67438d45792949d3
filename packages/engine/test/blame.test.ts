import { expect, test } from "vitest";
import { findBlame } from "../src/tip/bisect.ts";

/** Commits are numbered from the base, 0. `results` gives each one's outcomes in turn, and the last stays. */
function blame(results: string[], tasks = results.map((_, index) => index).slice(1)) {
  const left = results.map((letters) => letters.split(""));
  const outcomes = { p: "passes", f: "fails", u: "unclear" } as const;
  return findBlame(
    tasks.map((number) => ({ id: `T${number}`, title: "", commit: String(number) })),
    String(results.length - 1),
    async (commit) => {
      const letters = left[Number(commit)];
      return outcomes[letters.length > 1 ? letters.shift() : letters[0]];
    },
    async (commit) => String(Number(commit) - 1),
  ).then((found) => (found.kind === "task" ? found.culprit.id : found.kind));
}

test.each([1, 2, 3, 4, 5])("a steady failure is traced to task %i", async (culprit) => {
  const results = [0, 1, 2, 3, 4, 5].map((commit) => (commit < culprit ? "p" : "f"));
  expect(await blame(results)).toBe(`T${culprit}`);
});

test.each([
  ["does not come again", ["p", "p"]],
  ["came by chance during the bisection", ["p", "p", "fp", "f"]],
  ["stayed away by chance during the bisection", ["p", "f", "pf", "f"]],
])("no task is blamed for a failure that %s", async (_, results) => {
  expect(await blame(results)).toBe("chance");
});

test("no task is blamed for what a person's commit before it broke, or the base", async () => {
  expect(await blame(["p", "p", "f", "f"], [1, 3])).toBe("nobody");
  expect(await blame(["f", "f"])).toBe("nobody");
});

test("no task is blamed on a commit where the rung was never reached", async () => {
  expect(await blame(["p", "u", "f"])).toBe("nobody");
});
