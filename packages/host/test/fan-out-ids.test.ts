import { expect, test } from "vitest";
import { draftTasks } from "../src/fan-out/tasks.ts";

// The engine knows such a task by its id, and its own test of that has the same one.
test("an id ends in the digest of its task's names", () => {
  const items = ["src/b.js", "src/a.js", "x"].map((name) => ({ name, isFile: name !== "x" }));
  expect(draftTasks([items], { task: "Do {item}", verify: [] }, [])[0].id).toBe("a-d6587433");
});
