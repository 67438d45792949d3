import { expect, test } from "vitest";
import { blindAfter } from "../src/ladder/canary.ts";
import { Ladder } from "../src/ladder/ladder.ts";
import { Tools } from "../src/ladder/tools.ts";
import { createProject } from "./project.ts";

const isBroken = async ({ read }) =>
  ["throws", "garbled"].includes(await read("a.js")) ? ["a.js"] : [];
/** The file `checks` names the rungs that have been made unable to fail. */
const unlessSilenced = async (tree) =>
  (await tree.read("checks"))?.includes(tree.rung.name) ? [] : isBroken(tree);

async function sentencesFor(edits, { rungs, isDetected = true, abort = false } = {}) {
  rungs ??= { lint: unlessSilenced, test: unlessSilenced };
  const commands = Object.keys(rungs);
  const list = commands.map((name) => ({ name, run: name }));
  const testCommands = commands.filter((name) => name === "test");
  const toolchains = [
    { name: "JavaScript", folder: "", extensions: [".js"], commands, testCommands },
  ];
  const project = await createProject({
    tasks: [{}],
    files: { "a.js": "", "a.test.js": "" },
    rungs,
    detected: { rungs: list, toolchains },
  });
  const { given, parent, candidate } = await project.experiment(
    edits,
    isDetected ? { ladder: undefined } : {},
  );
  const {
    repository: { git },
    verifier,
    settings,
    runner,
  } = given;
  const tools = new Tools(git, verifier, settings, []);
  const row = { id: "run", baseCommit: parent };
  const known = () => ({ baseline: null, failures: [] });
  const bookkeeping = { paths: [] };
  const ladder = new Ladder({ git, runner, tools, settings, bookkeeping, run: { row }, known });
  const watch = abort ? { ...given.watch, signal: AbortSignal.abort() } : given.watch;
  const parts = { git, tools, ladder, record: row, settings };
  return { said: await blindAfter(parts, parent, candidate, list, watch), climbs: project.climbs };
}

test.each([true, false])(
  "tests that can no longer fail are named, though a linter still can (detected: %s)",
  async (isDetected) => {
    const { said } = await sentencesFor({ checks: "test" }, { isDetected });
    expect(said).toEqual([expect.stringMatching(/the test rung failed before this change/)]);
  },
);

test("an honest edit is cleared by one run", async () => {
  expect(await sentencesFor({ checks: "faster" })).toEqual({ said: [], climbs: ["test tip"] });
});

test("a ladder that could not fail before either is not the change's doing", async () => {
  const { said } = await sentencesFor({ checks: "test" }, { rungs: { test: () => [] } });
  expect(said).toEqual([]);
});

test("without tests, the other rungs have to stay able to fail", async () => {
  const rungs = { lint: unlessSilenced };
  expect((await sentencesFor({ checks: "lint" }, { rungs })).said).toHaveLength(1);
  expect((await sentencesFor({ checks: "faster" }, { rungs })).said).toEqual([]);
});

test("checks may go with the code that they checked", async () => {
  expect((await sentencesFor({ checks: "test", "a.js": null })).said).toEqual([]);
});

test("an abort gives no verdict", async () => {
  expect((await sentencesFor({ checks: "test" }, { abort: true })).said).toBe("interrupted");
});
