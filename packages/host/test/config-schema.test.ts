import { fileURLToPath } from "node:url";
import { format, resolveConfig } from "prettier";
import { expect, test } from "vitest";
import { z } from "zod";
import { parseConfig } from "../src/config/parse.ts";
import { configSchema } from "../src/config/schema.ts";

function complaint(value: unknown) {
  try {
    return parseConfig(value, "here");
  } catch (error) {
    const { message, cure } = error as { message: string; cure: string };
    return `${message} ${cure}`;
  }
}

test("pawl.schema.json is current (`npm run surface` writes it)", async () => {
  const filepath = fileURLToPath(new URL("../../../pawl.schema.json", import.meta.url));
  const json = JSON.stringify(z.toJSONSchema(configSchema, { target: "draft-7" }));
  const text = await format(json, { ...(await resolveConfig(filepath)), filepath });
  await expect(text).toMatchFileSnapshot(filepath);
});

test.each([
  {},
  { maxIterations: 0, timeBox: "90s", progressLog: false, setup: [] },
  { setup: "make deps", ladder: [{ name: "test", run: "make test", timeout: "5m" }] },
  { setup: [{ run: "a", when: "always" }, { run: "b", when: ["*.lock"] }, { run: "c" }] },
  { copy: [".env.*", { from: "/etc/app.env", to: "config/.env" }] },
])("accepts %j and adds nothing", (config) => {
  expect(parseConfig(config, "here")).toStrictEqual(config);
});

test("spells paths as git does", () => {
  expect(parseConfig({ progressLog: "./docs//log.md" }, "here").progressLog).toBe("docs/log.md");
});

test.each([
  [{ maxIteration: 1 }, 'here: unknown key "maxIteration". Did you mean "maxIterations"?'],
  [{ TIME_BOX: "1m" }, 'Did you mean "timeBox"?'],
  [{ verify: ["x"] }, 'Did you mean "ladder"?'],
  [{ ladder: [{ name: "a", Run: "x" }] }, 'key "Run" in "ladder[0]". Did you mean "run"?'],
  [{ setup: [{ command: "x" }] }, 'key "command" in "setup[0]". Did you mean "run"?'],
  [{ copy: [{ form: "a", to: "b" }] }, 'Did you mean "from"?'],
  [{ zebra: 1 }, "The keys here are maxIterations, agent,"],
  [{ attempts: 0 }, '"attempts" cannot be 0. It must be a whole number, 1 or more.'],
  [{ attempts: "3" }, '"attempts" cannot be "3". It must be a whole number'],
  [{ timeBox: 20 }, "It must be a duration with a unit"],
  [{ timeBox: "soon" }, "It must be a duration with a unit"],
  [{ idleTimeout: "0s" }, "It must be a duration with a unit"],
  [{ agentCommand: " " }, "It must be a shell command."],
  [{ ladder: ["npm test"] }, '"ladder[0]" cannot be "npm test". It must be a rung, such as'],
  [{ setup: [{ run: "a", when: "never" }] }, 'It must be a list of globs or "always".'],
  [{ progressLog: true }, "It must be a file's path, or false."],
  [{ copy: [{ from: "a" }] }, '"copy[0].to" is missing.'],
  [{ copy: ["../.env"] }, "It must be a glob inside the repository"],
  [{ agent: "claude", agentCommand: "x" }, '"agent" and "agentCommand" are both set.'],
  [
    { ladder: ["x", "y"].map((run) => ({ name: "a", run })) },
    '"ladder[1].name" cannot be "a". It must be a name that no other rung has.',
  ],
])("refuses %j", (config, expected) => {
  expect(complaint(config)).toContain(expected);
});

test.each(["/tmp/log", "../log", "a/../../log", ".git/config", "a/.GIT/x", ".", "./", "~/log"])(
  "nothing is written to %s",
  (to) => {
    expect(complaint({ progressLog: to })).toContain("inside the repository");
    expect(complaint({ copy: [{ from: "a", to }] })).toContain("inside the repository");
  },
);
