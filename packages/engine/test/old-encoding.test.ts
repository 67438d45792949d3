import { expect, test } from "vitest";
import { parsePlan, withMarksOf } from "../src/sources/plan.ts";
import { findInputs, saveInputs } from "../src/store/runs.ts";
import { createProject, ownFile } from "./project.ts";
import { landedAs, taskAfter } from "./samples.ts";

const asOf010 = (bytes) => Buffer.from(bytes.toString(), "latin1");

test("a run whose plan was stored in Windows-1252 goes on once the file is saved as UTF-8", async () => {
  const project = await createProject({ tasks: [{ title: "Café" }, {}] });
  const { id } = await project.run(ownFile, { maxIterations: 1 });
  const stored = findInputs(project.store, id);
  saveInputs(project.store, id, { ...stored, plan: asOf010(stored.plan) });

  expect(await project.run(ownFile)).toMatchObject({ id, state: "complete" });
  expect(project.calls).toEqual(["T1/1", "T2/1"]);
});

test("that file gets the marks of a branch whose copy is still in Windows-1252", () => {
  const mine = Buffer.from("- [ ] Café\n- [ ] Tea\n");
  const [first, second] = parsePlan("TODO.md", mine, [], null).tasks;
  const known = [taskAfter(first, landedAs("c1")), taskAfter(second, [], 1)];
  const marked = withMarksOf(
    { plan: "TODO.md" },
    "TODO.md",
    mine,
    asOf010("- [x] Café\n- [ ] Tea\n"),
    known,
  );
  expect(Buffer.from(marked).toString()).toBe("- [x] Café\n- [ ] Tea\n");
});
