import { expect, test } from "vitest";
import { PlanError, readPlan } from "../src/index.ts";
import { encodings, read } from "./plans.ts";

const index = (fields: object) => [
  { id: "T1", title: "Till" },
  { id: "T2", title: "Drawer" },
  { id: "T3", title: "Pay", ...fields },
];

function readWith(plan: object, files: Record<string, string | Buffer>) {
  return readPlan(Buffer.from(JSON.stringify(plan)), [], (path) =>
    path in files ? Buffer.from(files[path]) : null,
  );
}

test("a JSON spec adds to its task, and leaves its hash and mark alone", () => {
  const plan = index({ specFilePath: "tasks/T3.json", passes: false });
  const spec = {
    id: "T3",
    description: "By card.",
    acceptanceCriteria: ["Swipe"],
    steps: [{ description: "Wire the reader" }],
    dependencies: ["T1", "T9"],
    passes: true,
  };
  const { tasks, warnings } = readWith(plan, {
    "tasks/T3.json": encodings["UTF-16LE"](JSON.stringify(spec)),
  });
  expect(tasks[2]).toStrictEqual({
    ...read(plan).tasks[2],
    description: "By card.",
    acceptanceCriteria: ["Swipe"],
    dependsOn: ["T1"],
    details: "specFilePath: tasks/T3.json\nsteps:\n  - description: Wire the reader",
  });
  expect(warnings).toEqual([expect.stringContaining('"T9" is not in the plan')]);
});

test("a Markdown spec gives its text, criteria and dependencies", () => {
  const text = [
    "# Pay",
    "## Acceptance criteria",
    "- [ ] Swipe\n- [x] Sign",
    "```\n- an example\n```",
    "## Dependencies",
    "- **T1** (the till)\n- Blocks T2\n- Node 20",
  ].join("\n\n");
  expect(readWith(index({ spec: "T3.md" }), { "T3.md": text }).tasks[2]).toMatchObject({
    description: text,
    acceptanceCriteria: ["Swipe", "Sign"],
    dependsOn: ["T1"],
  });
});

test("a spec that tasks share makes no cycle of them", () => {
  const plan = ["A", "B"].map((id) => ({ id, spec: "all.md" }));
  expect(readWith(plan, { "all.md": "# Shop\n\nDepends on: A, B" }).tasks).toMatchObject([
    { title: "Shop", dependsOn: [] },
    { title: "Shop", dependsOn: [] },
  ]);
});

test("a missing or broken spec is a warning", () => {
  const plan = index({ spec: "T3.json" });
  expect(readWith(plan, {}).warnings).toEqual([expect.stringMatching(/^Task T3: .* not found/)]);
  expect(readWith(plan, { "T3.json": '{"a" 1}' })).toMatchObject({
    tasks: [{}, {}, { description: '{"a" 1}' }],
    warnings: [expect.stringMatching(/"T3.json".*line 1, column 6/)],
  });
});

test.each(["Take cards", "See docs/pay.md", "https://example.com/pay.md", "pay.spec.ts"])(
  "the spec %j is text",
  (spec) => {
    expect(readWith(index({ spec }), {})).toMatchObject({
      warnings: [],
      tasks: [{}, {}, { details: `spec: ${spec}` }],
    });
  },
);

test("the reader's refusal of a path is passed on", () => {
  const refusal = new PlanError("Outside.", "Move it.");
  const bytes = Buffer.from(JSON.stringify(index({ spec: "../T3.md" })));
  expect(() =>
    readPlan(bytes, [], () => {
      throw refusal;
    }),
  ).toThrow(refusal);
});
