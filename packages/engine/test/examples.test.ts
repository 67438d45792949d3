import { digest } from "@pawl/process";
import { expect, test } from "vitest";
import { examplesFor } from "../src/attempt/examples.ts";
import { isFannedOut, similarTasks } from "../src/attempt/similar.ts";
import { listRuns } from "../src/store/runs.ts";
import { listTasks } from "../src/store/tasks.ts";
import { createProject } from "./project.ts";
import { landedAs, spec, taskAfter } from "./samples.ts";

const idFor = (file: string) => `task-${digest(file, 8)}`;
const taskFor = (file: string, context: object = { commit: "landed" }) => {
  const task = taskAfter(spec(idFor(file), { files: [file] }));
  Object.assign((task.snapshot.context = { ...task.snapshot.context }), context);
  return task;
};

test("a task of plan --each is known by its id", () => {
  expect(isFannedOut(spec("a-d6587433", { files: ["src/b.js", "src/a.js"], items: ["x"] }))).toBe(
    true,
  );
  expect(isFannedOut(spec("a-12345678", { files: ["src/a.js"] }))).toBe(false);
  expect(isFannedOut(spec("T1"))).toBe(false);
});

test("models are ranked by extension, flags, folder and name", () => {
  const wanted = [
    taskFor("src/cart/OrderList.js"),
    taskFor("src/cart/price.js"),
    taskFor("src/user/price.js"),
    taskFor("src/cart/user-list.test.js"),
    taskFor("src/cart/flagged.js", { commit: "landed", flags: [{ kind: "stub" }] }),
    taskFor("src/cart/user-list.css"),
  ];
  const unfit = [
    taskFor("src/cart/open.js", {}),
    taskFor("src/cart/accepted.js", { commit: "landed", accepted: true }),
    taskFor("src/cart/unchanged.js", { commit: "landed", work: { change: null } }),
    taskAfter(spec("by-hand", { files: ["src/cart/list.js"] }), landedAs("landed")),
  ];
  const task = taskFor("src/cart/user-list.js", {});
  expect(similarTasks([...unfit, task, ...wanted.toReversed()], task, 10)).toEqual(wanted);
});

const source = (type = "") =>
  `export function add(a${type}, b${type}) {\n  return a + b;\n}\nexport const zero = 0;\n`;
const long = Array.from({ length: 300 }, (_, n) => `export const value${n} = ${n};\n`).join("");

/** Lands a task for each file with those edits, and gives the examples for one more. */
async function examplesAfter(edits: Record<string, object>, secrets: object[] = []) {
  const files = Object.keys(edits);
  const project = await createProject({
    tasks: files.map((file) => ({ id: idFor(file), title: `Convert ${file}`, files: [file] })),
    files: Object.fromEntries(files.map((file) => [file, `// ${file}\n${source()}`])),
  });
  await project.run((id) => edits[files.find((file) => idFor(file) === id)!], {
    progressLog: "log.txt",
  });
  expect(project.landed()).toHaveLength(files.length);
  const { git } = (await project.experiment(null)).given.repository;
  const bookkeeping = { plan: "prd.json", log: "log.txt", paths: ["prd.json", "log.txt"] };
  const parts = { git, bookkeeping, secrets: () => secrets };
  const tasks = listTasks(project.store, listRuns(project.store)[0].id);
  const lost = taskFor("src/lost.js", { commit: "1".repeat(40) });
  const ordinary = taskAfter(spec("T1", { files: ["src/next.js"] }));
  expect(await examplesFor(parts, tasks, ordinary)).toEqual([]);
  return examplesFor(parts, [lost, ...tasks], taskFor("src/next.js", {}));
}

const converted = (file: string, more = "") => ({
  [file]: null,
  [file.replace(".js", ".ts")]: `// ${file}\n${source(": number")}${more}`,
});

test("the nearest diffs that fit are shown as renames, without bookkeeping, lockfiles or secrets", async () => {
  const examples = await examplesAfter(
    {
      "lib/far.js": converted("lib/far.js", "// hunter2-hunter2\n"),
      "src/large.js": converted("src/large.js", long),
      "src/é.js": { ...converted("src/é.js"), "a/yarn.lock": long, "package-lock.json": long },
    },
    [{ source: "TOKEN", value: "hunter2-hunter2", isSensitive: true }],
  );
  expect(examples.map(({ title }) => title)).toEqual(["Convert src/é.js", "Convert lib/far.js"]);
  expect(examples[0].diff).toBe(
    [
      "diff --git a/src/é.js b/src/é.ts",
      "rename from src/é.js",
      "rename to src/é.ts",
      "--- a/src/é.js",
      "+++ b/src/é.ts",
      "@@ -1,4 +1,4 @@",
      " // src/é.js",
      "-export function add(a, b) {",
      "+export function add(a: number, b: number) {",
      "   return a + b;",
      " }",
    ].join("\n"),
  );
  expect(examples[1].diff).toContain("+// [masked]");
});

test("if none fits, one is cut at a line, with the task's own file first", async () => {
  const examples = await examplesAfter({
    "src/one.js": { "a.js": long, ...converted("src/one.js", long) },
    "src/two.js": converted("src/two.js", long),
  });
  expect(examples).toHaveLength(1);
  expect(examples[0].diff).toMatch(/^diff --git a\/src\/one\.ts [^]*;\n\(The rest .*\)$/);
  expect(examples[0].diff.length).toBeLessThanOrEqual(2500);
});
