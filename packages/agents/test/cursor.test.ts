import { expect, test } from "vitest";
import { agentFor, defaultProvider } from "../src/index.ts";
import { call, captured } from "./harness.ts";
import { standIn } from "./stand-in.ts";

const cursor = { kind: "provider", name: "cursor", args: [] };

test.each([
  ["", false, "--force"],
  ["--sandbox enabled", false, "--sandbox enabled"],
  ["--yolo --mode plan -H a:b", true, "--mode ask -H a:b"],
])("with the arguments %j and readOnly %s, it gets %j", async (given, readOnly, expected) => {
  const choice = { ...cursor, model: "auto", args: given.split(" ").filter(Boolean) };
  const { read } = await call(choice, { env: standIn("cursor-agent", []), readOnly });
  expect(read("args")).toBe(
    `--print --output-format stream-json --trust --model auto ${expected}\n`,
  );
});

test("a prompt cannot send the task to the cloud", async () => {
  const { read } = await call(cursor, { env: standIn("cursor-agent", []), prompt: "& more" });
  expect(read("input")).toBe("Your task:\n\n& more");
});

test("a program called agent is run when Cursor is asked for, but is never the default", async () => {
  const env = standIn("agent", captured("ok", "cursor"));
  await expect(agentFor(cursor).assertInstalled(env)).resolves.toBeUndefined();
  expect((await call(cursor, { env })).ending).toEqual({ kind: "finished" });

  const alone = ({ PATH }) => ({ PATH: PATH.split(":")[0] });
  expect(await defaultProvider(alone(env))).toBe("claude");
  expect(await defaultProvider(alone(standIn("cursor-agent", [])))).toBe("cursor");
});
