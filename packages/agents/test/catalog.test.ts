import { writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { agentFor, defaultProvider } from "../src/index.ts";
import { scratchFolder } from "./harness.ts";

const provider = (name) => agentFor({ kind: "provider", name, args: [] });

test("an unknown name is a usage error that lists the known ones", () => {
  expect(() => provider("clod")).toThrow(
    expect.objectContaining({ kind: "usage", cure: expect.stringContaining("claude") }),
  );
});

test("a provider, in any case, is installed once it is on PATH", async () => {
  const env = { PATH: scratchFolder() };
  await expect(provider("Claude").assertInstalled(env)).rejects.toMatchObject({
    kind: "environment",
    cure: expect.stringContaining("npm install"),
  });
  writeFileSync(`${env.PATH}/claude`, "", { mode: 0o755 });
  await expect(provider("CLAUDE").assertInstalled(env)).resolves.toBeUndefined();
});

test("the default is Claude Code when nothing is installed", async () => {
  expect(await defaultProvider({ PATH: scratchFolder() })).toBe("claude");
});
