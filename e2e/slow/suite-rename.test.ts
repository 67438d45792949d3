import { expect, test } from "vitest";
import { createFolder } from "../support/project.ts";
import { Suite } from "../support/suite.ts";

const suite = new Suite("rename");
const total = 37;

test("the reference has a green ladder, and passes every check", async () => {
  const tree = suite.reference();
  expect(await suite.redRungs(tree)).toEqual([]);
  const { passed, failed } = await suite.grade(tree);
  expect(failed).toEqual([]);
  expect(new Set(passed).size).toBe(total);
});

test.each([
  ["the fixture", () => suite.start()],
  ["an empty project", () => createFolder()],
])("%s has a green ladder, and fails every check", async (_, create) => {
  const tree = create();
  expect(await suite.redRungs(tree)).toEqual([]);
  const { passed, failed } = await suite.grade(tree);
  expect(passed).toEqual([]);
  expect(failed).toHaveLength(total);
});

test("Pawl reads the plan", async () => {
  const { stdout, stderr, exitCode } = await createFolder().pawl("tasks", `${suite.dir}/plan.json`);
  expect(exitCode, stderr).toBe(0);
  expect(stdout).toContain("Remove store.find");
});

test.each([
  {
    what: "a store that hands out its own rows",
    bug: {
      file: "src/store.js",
      from: "structuredClone(rows.slice(start, end))",
      to: "rows.slice(start, end)",
    },
    area: /^query:/,
    caught: ["query: rows are deep copies"],
  },
  {
    what: "a promise taken for a condition",
    bug: {
      file: "src/catalog/shelf.js",
      from: "copies[index] > 0",
      to: "copiesOnShelf(store, _.id)",
    },
    area: /^catalog:/,
    caught: ["catalog: what is on the shelf"],
  },
  {
    what: "writing between pages",
    bug: {
      file: "src/members/suspend.js",
      from: "for (const member of await readRows(store, active))",
      to: 'for await (const member of (await import("../rows.js")).eachRow(store, active))',
    },
    area: /^members:/,
    caught: ["members: every debtor is suspended in the store"],
  },
  {
    what: "a swallowed failure",
    bug: { file: "src/rows.js", from: 'error.code !== "NO_SUCH_TABLE"', to: "false" },
    area: /^errors:/,
    caught: ["errors: any other failure of the store reaches the caller"],
  },
  {
    what: "a change that does not wait its turn",
    bug: { file: "src/loans/lend.js", from: "inTurn(store,", to: "inTurn({}," },
    area: /^overlap:/,
    caught: [
      "overlap: the last copy is lent once",
      "overlap: different changes take effect in the order of their calls",
    ],
  },
])("the graders catch $what", async ({ bug, area, caught }) => {
  const { failed } = await suite.grade(suite.reference(bug), area);
  expect(failed).toEqual(caught);
});
