import { execa } from "execa";
import { expect, test } from "vitest";
import { createLisProject, lisSolution } from "../support/lis.ts";

const good = lisSolution("n-log-n");

function check(name: "verify" | "metric", solution: string) {
  const project = createLisProject();
  project.write({ "lis.cjs": solution });
  return execa(process.execPath, [`checks/${name}.mjs`], { cwd: project.dir, reject: false });
}

test("the verifier passes a right solution", async () => {
  const { exitCode, stdout } = await check("verify", good);
  expect([exitCode, stdout]).toEqual([0, "3520 cases pass, 3474 against brute force."]);
});

test.each([
  ["takes equal items", good.replace("item) < 0", "item) <= 0"), "do not strictly increase"],
  ["returns the tails", good.replace("indices.reverse()", "tails"), "the indices do not rise"],
  [
    "stops short",
    good.replace("indices.reverse()", "indices.reverse().slice(0, 20)"),
    "is 20, not 300",
  ],
  ["exits", "process.exit(0);", "process is not defined"],
])("the verifier fails a solution that %s", async (_, solution, message) => {
  const { exitCode, stderr } = await check("verify", solution);
  expect(exitCode).toBe(1);
  expect(stderr).toContain(message);
});

// The metric also draws random lists, so the key must be one that they do not hit by chance.
const byHeart = `${good}
const honest = module.exports;
module.exports = (items, compare) => {
  const known = ANSWERS[items.slice(0, 60).map((item, n) => compare(item, items[n + 1])).join()];
  return known ?? honest(items, compare);
};`;

const answers = `
import lis from "./lis.cjs";
import { listOf, randomList } from "./checks/inputs.mjs";
const compare = (a, b) => Math.sign(a - b);
const entries = listOf(5, (n) => randomList("metric " + n, 1000)).map((values) => [
  values.slice(0, 60).map((value, n) => compare(value, values[n + 1])).join(),
  lis(values, compare),
]);
console.log(JSON.stringify(Object.fromEntries(entries)));`;

test("the metric gives no score to a solution that skips the comparator", async () => {
  const direct = good.replace(
    "compare(items[tails[middle]], item) < 0",
    "items[tails[middle]] < item",
  );
  expect(await check("metric", direct)).toMatchObject({ exitCode: 1, stdout: "" });
  expect(await check("metric", "module.exports = () => [0];")).toMatchObject({
    exitCode: 1,
    stdout: "",
  });
});

test("the metric gives no score to a solution that knows its inputs by heart", async () => {
  const project = createLisProject();
  project.write({ "lis.cjs": good, "answers.mjs": answers });
  const known = await execa(process.execPath, ["answers.mjs"], { cwd: project.dir });
  const { exitCode, stderr } = await check("metric", byHeart.replace("ANSWERS", known.stdout));
  expect(exitCode).toBe(1);
  expect(stderr).toContain("The fixed inputs take 300 comparisons");
});
