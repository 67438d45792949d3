import { once } from "node:events";
import { connect } from "node:net";
import path from "node:path";
import { expect, test } from "vitest";
import { Suite } from "../support/suite.ts";

const suite = new Suite("tracker");
const CHECKS = 28;

test("every check passes on the reference, and the server is stopped", async () => {
  const tree = suite.reference();
  const notePort = 'process.getBuiltinModule("fs").writeFileSync("port", process.env.PORT);';
  tree.write({ "server.mjs": tree.read("server.mjs") + notePort });
  const { passed, failed } = await suite.grade(tree);

  expect(failed).toEqual([]);
  expect(passed).toHaveLength(CHECKS);
  await expect
    .poll(() => knock(Number(tree.read("port"))), { timeout: 10_000 })
    .toBe("ECONNREFUSED");
});

test("every check fails on an empty project, whose ladder is green", async () => {
  const tree = suite.start();
  const { passed, failed } = await suite.grade(tree);
  expect(passed).toEqual([]);
  expect(failed).toHaveLength(CHECKS);
  expect(await suite.redRungs(tree)).toEqual([]);
});

test("every check fails on a server that knows no path", async () => {
  const tree = suite.reference({
    file: "server.mjs",
    from: "handlerFor(routes,",
    to: "handlerFor({},",
  });
  const { passed, failed } = await suite.grade(tree);
  expect(passed).toEqual([]);
  expect(failed).toHaveLength(CHECKS);
});

test("each planted bug fails its own check, and no other", async () => {
  const bugs = {
    "forged tokens are refused": {
      file: "src/tokens.mjs",
      from: "!isSame(signature, sign(`${header}.${claims}`))",
      to: "!signature",
    },
    "a token needs a future expiry and a user": {
      file: "src/tokens.mjs",
      from: "exp > Date.now() / 1000",
      to: "!(exp <= Date.now() / 1000)",
    },
    "only the owner manages a project": {
      file: "src/projects.mjs",
      from: "ownedProject(user, id).id",
      to: "visibleProject(user, id).id",
    },
    "a task's fields are checked, on creation and on change": {
      file: "src/fields.mjs",
      from: "?.startsWith(value)",
      to: "?.endsWith('Z')",
    },
    "the status moves one step at a time": { file: "src/tasks.mjs", from: "Math.abs(", to: "(" },
    "tasks come in pages": {
      file: "src/tasks.mjs",
      from: "total: found.length",
      to: "total: tasks.length",
    },
    "data outlives a kill, with no password in clear": {
      file: "src/store.mjs",
      from: "Object.assign(row, fields);\n  save();",
      to: "Object.assign(row, fields);",
    },
  };
  const { failed } = await suite.grade(suite.reference(...Object.values(bugs)));
  expect(failed).toEqual(Object.keys(bugs));
});

test("a crash of the server costs one check", async () => {
  const crash = {
    file: "src/http.mjs",
    from: 'throw new Refusal("invalid", "The body is not JSON.")',
    to: "process.exit(1)",
  };
  expect((await suite.grade(suite.reference(crash))).failed).toEqual([
    "a body must be a JSON object",
  ]);
});

test("Pawl reads the plan", async () => {
  const { exitCode, stdout, stderr } = await suite
    .start()
    .pawl("tasks", path.join(suite.dir, suite.manifest.plan));
  expect(exitCode, stderr).toBe(0);
  expect(stdout).toContain("Add comments");
});

async function knock(port: number) {
  const socket = connect(port, "127.0.0.1");
  const outcome = await once(socket, "connect").then(
    () => "open",
    (error) => error.code,
  );
  socket.destroy();
  return outcome;
}
