import fs from "node:fs";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { kinds } from "../src/kinds/all.ts";
import { kindOf } from "../src/kinds/kind-of.ts";
import { createProject, ownFile } from "./project.ts";
import { spec } from "./samples.ts";
import { tidy } from "./toy-kind.ts";

test("a new kind of task is one file, and one line in the list of kinds", async () => {
  kinds.push(tidy);
  onTestFinished(() => void kinds.pop());

  const project = await createProject({
    tasks: [{ title: "Tidy up" }, {}],
    files: { "a.tmp": "" },
  });
  const agent = (id, attempt) => (id === "T1" && attempt > 1 ? { "a.tmp": null } : ownFile(id));
  const ladder = [{ name: "test", run: "test", when: ["src/**"] }];
  const { state, tasks } = await project.run(agent, { ladder });

  expect([state, project.calls]).toEqual(["complete", ["T1/1", "T1/2", "T2/1"]]);
  expect(project.prompts.map((prompt) => prompt.includes("add nothing"))).toEqual([
    true,
    true,
    false,
  ]);
  expect(project.climbs).toEqual(["test tip", "test T1", "test T1", "test tip"]);
  expect(tasks[0]).toMatchObject({
    notes: [expect.stringContaining("Only .tmp files may go.")],
    flags: [{ message: "It has tidied up." }],
  });
  expect(project.git("log", "-1", "--format=%s", "pawl/prd~")).toBe("T1: TIDY UP");
});

test.each([
  [{}, { inPlan: true, runsAlone: false, otherParent: null, worktree: "reused" }],
  [{ repair: true }, { inPlan: false, runsAlone: true, facesAllRungs: true, worktree: "reused" }],
  [{ repair: true, fromNothing: { rung: "test" } }, { worktree: "from-nothing" }],
  [{ repair: true, fromNothing: { rung: null } }, { worktree: "from-nothing-without-setup" }],
  [
    { repair: true, merges: "base" },
    { inPlan: false, facesAllRungs: true, otherParent: "base" },
  ],
  [
    { improves: true, covers: [] },
    { inPlan: true, measured: true, startsRed: true },
  ],
  [{ covers: [0, 1] }, { inPlan: true, measured: false }],
])("a task that is stored with the flags %j has its kind", (flags, kind) => {
  expect(kindOf(spec("T1", flags))).toMatchObject(kind);
});

test("only `tip/` moves the run branch", () => {
  const source = path.join(import.meta.dirname, "../src");
  const movers = fs
    .readdirSync(source, { recursive: true })
    .filter(
      (name) =>
        name.endsWith(".ts") &&
        /\bupdateRefs\(/.test(fs.readFileSync(path.join(source, name), "utf8")),
    );
  // The fence moves the owner's ref, `keep.ts` those of changes, and `pawl merge` the user's own branch.
  expect(new Set(movers)).toEqual(
    new Set(["run/merge.ts", "tip/branch.ts", "tip/fence.ts", "tip/keep.ts"]),
  );
});
