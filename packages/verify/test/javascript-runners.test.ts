import { expect, test } from "vitest";
import { captured, scratchProject } from "./scratch-project.ts";

const replay = (name) => scratchProject({ output: captured(name) }).run("cat output; exit 1");
const places = ({ causes }) => causes.map(({ file, line, rule }) => `${file}:${line} ${rule}`);

test("the log of a Mocha that loads no hook names each test, its suites and its file", async () => {
  const facts = await replay("mocha");
  expect(places(facts)).toEqual([
    "test/sum.js:17 at the top",
    "test/sum.js:4 sum > adds (1 + 2)",
    "test/sum.js:8 sum > deep > it's deep",
    "test/sum.js:9 sum > deep > throws",
    "test/sum.js:null sum > deep > is slow",
    'test/sum.js:14 db > "before each" hook for "saves"',
  ]);
  expect(facts).toMatchObject({ tests: 6, rerun: "npx mocha test/sum.js" });
  expect(facts.causes[1].message).toMatch(/\+ expected - actual\n-2\n\+3/);
  expect(facts.causes[3].message).toBe("TypeError: no cart\nat lib/sum.js:1");
});

test("AVA's log names each test without the prefix of its file", async () => {
  const facts = await replay("ava");
  expect(places(facts).sort()).toEqual([
    "test/broken.js:1 null",
    "test/db.js:2 before hook",
    "test/db.js:null null",
    "test/exit.js:1 null",
    "test/exit.js:null null",
    "test/sum.js:3 adds (1 + 2)",
    "test/sum.js:7 it's deep",
    "test/sum.js:8 throws",
  ]);
  expect(facts.tests).toBe(5);
  expect(facts.causes.find(({ line }) => line === 3).message).toBe(
    "Difference (- actual, + expected):\n- 2\n+ 3",
  );
});
