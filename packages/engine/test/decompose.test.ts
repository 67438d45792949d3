import { expect, test } from "vitest";
import { interruptedCall } from "../src/ports/agent.ts";
import { decompose } from "../src/sources/decompose.ts";

test("a planning agent cannot give a task a codemod", async () => {
  const task = { title: "a", acceptanceCriteria: ["b"], verify: "make", codemod: "make up" };
  const message = JSON.stringify({ tasks: [task] });
  const asked = await decompose(
    { consult: async () => ({ ...interruptedCall, ending: { kind: "finished" }, message }) },
    { spec: "A shop", instructions: "", guidance: [], rungs: [], timeBoxMs: 1 },
  );
  expect(asked).toMatchObject({ result: { plan: { tasks: [{ verify: ["make"] }] } } });
  expect(asked).not.toHaveProperty("result.plan.tasks.0.codemod");
});
