import fc from "fast-check";
import { expect, test } from "vitest";
import { findingsFor } from "./change.ts";

const PATHS = `a.test.ts test_a.py a_test.go tests/a.rs a.bats package.json tsconfig.json Makefile
  check.sh pyproject.toml conftest.py vite.config.ts pawl.config.json`.split(/\s+/);
const PIECES = String.raw`it( .skip "a" ()=>{ } ) [ ] { " ' \ # // /* @test #[test] fn def func
  TestA( test_a(): assert null {"scripts":{"test": {"extends": sh ./ ../ * && cd make npm test:`
  .split(/\s+/)
  .concat(" ", "\n", "\n\t");
const text = fc.array(fc.constantFrom(...PIECES), { maxLength: 30 }).map((all) => all.join(""));
const tree = fc.dictionary(fc.constantFrom(...PATHS), text);
const rungs = ["npm test", "make", "sh check.sh", "tsc", "pytest", "vitest"];

test("whatever the files hold, each finding is about a changed one, and names it", async () => {
  await fc.assert(
    fc.asyncProperty(tree, tree, async (before, edits) => {
      const findings = await findingsFor(before, edits, { rungs });
      expect(
        findings.filter(({ file, message }) => !(file in edits && message.includes(file))),
      ).toEqual([]);
    }),
    { numRuns: 300, seed: 1 },
  );
});
