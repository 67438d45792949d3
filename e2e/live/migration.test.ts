import { spawnSync } from "node:child_process";
import { expect, test, vi } from "vitest";
import type { Project } from "../support/project.ts";
import { example, plannedExample, typescript } from "./support/migration.ts";

test(
  "the example is migrated in parallel, through a kill and a conflicting base, with errors only falling",
  { timeout: 600_000 },
  async () => {
    const project = await plannedExample();
    const planSize = JSON.parse(project.read("prd.json")).tasks.length;
    expect(planSize).toBeGreaterThanOrEqual(20);

    const agentCommand = `node ${example}/scripted-agent.mjs`;
    const first = project.pawl(
      "run",
      "--agent-command",
      agentCommand,
      "--ratchet",
      "-n",
      "0",
      "-p",
      "3",
    );
    let said = "";
    first.stderr.on("data", (chunk) => (said += chunk));
    await vi.waitUntil(() => said.split(" landed as ").length > planSize / 2, { timeout: 400_000 });
    first.kill("SIGKILL");
    await first;

    // A colleague edits a file that the run has converted, on a line that the run has changed.
    const converted = "src/errors.js";
    expect(project.filesOn()).not.toContain(converted);
    project.commit({ [converted]: project.read(converted).replaceAll(/\n/g, " // Reviewed.\n") });
    expect(JSON.parse((await project.pawl("sync", "--json")).stdout)).toEqual({
      result: "task",
      task: "sync-1",
    });
    const { exitCode, stderr } = await project.pawl("run", "-n", "0");
    expect(exitCode, stderr).toBe(0);

    expect(new Set(project.landed()).size).toBe(planSize + 1);
    expect(project.landed()).toHaveLength(planSize + 1);
    expect(project.git("rev-list", "--count", "pawl/prd..main")).toBe("0");
    expect(project.filesOn().filter((file) => /^src.*\.js$/.test(file))).toEqual([]);
    const counts = errorCounts(project);
    expect(counts).toEqual(counts.toSorted((a, b) => b - a));
    expect([counts[0]! > 20, counts.at(-1)]).toEqual([true, 0]);
    expect((await project.status()).ratchet).toMatchObject({ failures: 0, unguarded: [] });
  },
);

test(
  "the example goes through a sample, a codemod, a group retry, a fix by hand and an undo",
  { timeout: 900_000 },
  async () => {
    const checks = ["test -e {dir}/{stem}.ts", "! npx tsc --noEmit | grep -F {dir}/{stem}.ts"];
    const project = await plannedExample(...checks.flatMap((check) => ["--verify", check]));
    const plan = JSON.parse(project.read("prd.json")).tasks;
    const idOf = (file: string) =>
      plan.find(({ files }: any) => files.includes(`src/${file}.js`)).id;
    const groups = async () =>
      JSON.parse((await project.exits(0, "failures", "--json")).stdout).groups;
    const agent = project.agent(
      `node ${example}/scripted-agent.mjs --forgetful < "$PAWL_PROMPT_FILE"`,
    );

    const sampled = await project.exits(
      1,
      "run",
      "--sample",
      "3",
      "--ratchet",
      "--attempts",
      "1",
      "--agent-command",
      agent,
    );
    expect(sampled.stderr).toMatch(
      /of 3 sampled tasks landed first time[^]*The remaining 18 tasks/,
    );
    expect(project.calls()).toHaveLength(3);

    await project.exits(
      2,
      "run",
      "-n",
      "0",
      "-p",
      "3",
      "--codemod",
      `node ${example}/codemod.mjs {files}`,
    );
    const [forgotten, ...others] = await groups();
    expect([forgotten.tasks, others]).toEqual([
      [idOf("math/integers"), idOf("lexer/characters")],
      [],
    ]);
    expect(forgotten.cause).toContain("TS7006");
    await project.exits(0, "retry", "--group", forgotten.id, "Give every parameter a type");
    await project.exits(2, "resume", "-n", "0");
    expect(await groups()).toMatchObject([{ tasks: [idOf("cli")] }]);

    const { stdout: folder } = await project.exits(0, "open", idOf("cli"));
    const file = `${folder}/src/cli.ts`;
    project.write({ [file]: project.read(file).replace("version: number", "version: string") });
    const calls = project.calls().length;
    await project.exits(0, "done", idOf("cli"));
    const undone = await project.exits(0, "undo", idOf("errors"), "Look at it again", "--json");
    expect(JSON.parse(undone.stdout).dependents).toContain(idOf("cli"));
    expect(project.filesOn()).toContain("src/errors.js");
    expect(project.calls()).toHaveLength(calls);

    const { stderr } = await project.exits(0, "resume");
    const { tasks, ratchet } = await project.status();
    const byCodemod = tasks
      .filter(({ madeBy }: any) => madeBy === "codemod")
      .map(({ id }: any) => id);
    expect(byCodemod).toEqual(expect.arrayContaining([idOf("output/help")]));
    expect(stderr).toContain(`${byCodemod.length} tasks needed no model`);
    // One call for each task that the codemod left, two for the group, and one after the undo.
    expect(project.calls()).toHaveLength(plan.length - byCodemod.length + 2 + 1);
    expect(ratchet).toMatchObject({ failures: 0 });
    await project.exits(0, "merge");
    expect(project.filesOn("main").filter((name) => /^src.*\.js$/.test(name))).toEqual([]);
  },
);

/** By tsc itself, on a checkout of each commit. */
function errorCounts(project: Project) {
  const clone = `${project.scratch}/history`;
  project.git("clone", "-q", ".", clone);
  const tsc = `${typescript}/bin/tsc`;
  const commits = project
    .git("rev-list", "--reverse", "--first-parent", "main..pawl/prd")
    .split("\n");
  return commits.map((commit) => {
    project.git("-C", clone, "checkout", "-q", commit);
    const { stdout } = spawnSync(process.execPath, [tsc, "--noEmit"], {
      cwd: clone,
      encoding: "utf8",
    });
    return stdout.match(/error TS\d+/g)?.length ?? 0;
  });
}
