import { expect, test } from "vitest";
import { Suite } from "../support/suite.ts";

const suite = new Suite("pipeline");
const total = 48;

test("the reference passes every check", async () => {
  const { passed, failed } = await suite.grade(suite.reference());
  expect(failed).toEqual([]);
  expect(new Set(passed).size).toBe(total);
});

test("an empty project has a green ladder, and fails every check", async () => {
  const tree = suite.start();
  expect(await suite.redRungs(tree)).toEqual([]);
  const { passed, failed } = await suite.grade(tree);
  expect(passed).toEqual([]);
  expect(failed).toHaveLength(total);
});

test("Pawl reads the plan", async () => {
  const { stdout, stderr, exitCode } = await suite.start().pawl("tasks", `${suite.dir}/plan.json`);
  expect(exitCode, stderr).toBe(0);
  expect(stdout).toContain("Add outputs and expressions");
});

// The bugs are unrelated, so one tree holds them all. Each check passes on the reference.
test("planted bugs fail the checks that are about them", async () => {
  const bugs = {
    "yaml: quoted scalars": {
      file: "src/yaml.mjs",
      from: `body.replaceAll("''", "'")`,
      to: "body",
    },
    "graph: a cycle": {
      file: "src/graph.mjs",
      from: "trail.slice(trail.indexOf(id))",
      to: "trail",
    },
    "retries: the delay": { file: "src/job.mjs", from: " * 2 ** (attempts - 1)", to: "" },
    "parallel: no more jobs": {
      file: "src/schedule.mjs",
      from: "size < options",
      to: "size <= options",
    },
    "if: operators": {
      file: "src/expression.mjs",
      from: "operand = unary()",
      to: "operand = binary(2)",
    },
    "timeout: it covers": { file: "src/command.mjs", from: "timedOut = true;", to: "" },
  };
  const names = Object.keys(bugs);
  const untouched = "retries: a job fails once they are used up";
  const only = new RegExp([...names, untouched].join("|"));
  const { passed, failed } = await suite.grade(suite.reference(...Object.values(bugs)), only);
  expect(names.filter((name) => !failed.some((check) => check.startsWith(name)))).toEqual([]);
  expect(passed).toEqual([untouched]);
});
