import fc from "fast-check";
import { expect, test } from "vitest";
import { bundle } from "../src/fan-out/bundle.ts";
import { leavesFirst, reachedFrom } from "../src/fan-out/graph.ts";
import { link } from "../src/fan-out/link.ts";
import { specifiersIn } from "../src/fan-out/specifiers.ts";

const names = Array.from({ length: 12 }, (_, n) => `d${n % 5}/f${n}.js`);
const items = names.map((name) => ({ name, isFile: true }));
const graphs = fc
  .array(fc.subarray(names, { maxLength: 2 }), { minLength: 12, maxLength: 12 })
  .map((edges) => new Map(names.map((name, n) => [name, edges[n] ?? []])));

test("every item is in one task, which needs only earlier ones, however they are grouped", () => {
  fc.assert(
    fc.property(graphs, fc.constantFrom<"dir" | number>("dir", 1, 3), (graph, group) => {
      const tasks = bundle(items, graph, group).map((bundled, n) => ({
        id: String(n),
        names: bundled.map(({ name }) => name),
      }));
      expect(tasks.flatMap((task) => task.names).sort()).toEqual(names.toSorted());
      for (const [id, needs] of link([], tasks, graph)) {
        for (const needed of needs) expect(Number(needed)).toBeLessThan(Number(id));
      }
    }),
    { seed: 1 },
  );
});

test("files share a task only if they import each other", () => {
  fc.assert(
    fc.property(graphs, (graph) => {
      for (const cycle of leavesFirst(names, graph).filter(({ length }) => length > 1)) {
        for (const name of cycle) {
          const reached = reachedFrom(name, (node) => graph.get(node) ?? []);
          expect([...reached]).toEqual(expect.arrayContaining(cycle));
        }
      }
    }),
    { seed: 1 },
  );
});

test("a chain may be deeper than the call stack", () => {
  const chain = new Map(Array.from({ length: 50_000 }, (_, n) => [n, [n + 1]]));
  expect(leavesFirst([0], chain)).toHaveLength(50_001);
});

test("an open task waits for a new file that it imports, unless that makes a cycle", () => {
  const task = (id: string, done = false) => ({ id, names: [id], done, dependsOn: [] });
  const imports = new Map(Object.entries({ a: ["x"], b: ["x"], c: ["x"], x: ["b"] }));
  const links = link([task("a"), task("b"), task("c", true)], [task("x")], imports);
  expect(Object.fromEntries(links)).toEqual({ a: ["x"], x: ["b"] });
});

test("imports of every kind are found, and none in comments or strings", () => {
  const text = `import a from "a"; export * from "b"; export { c } from "c"; import d = require("d");
    type E = import("e").E; import type { F } from "f"; await import(\`g\`); require("h");
    // import "no"
    const s = <string>'require("no")'; import(\`no/\${s}\`); require(s);`;
  expect(specifiersIn("x.ts", text).sort().join("")).toBe("abcdefgh");
  expect(specifiersIn("x.js", `const A = require("a"); return <A>it's</A>;`)).toEqual(["a"]);
});
