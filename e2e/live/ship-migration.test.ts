import fs from "node:fs";
import { execa } from "execa";
import { expect, test } from "vitest";
import type { Project } from "../support/project.ts";
import type { MergeStyle } from "./support/gitea.ts";
import { killSweep } from "./support/kill-sweep.ts";
import { example, plannedExample } from "./support/migration.ts";
import { onGitea, shippingProject, type Shipping } from "./support/shipping.ts";

test(
  "the migration example is shipped, with Pawl killed before and after every write to the forge",
  { timeout: 900_000 },
  async () => {
    const project = await plannedExample();
    const world = await onGitea(project);
    const agent = project.agent(`script="$SCRATCH/$PAWL_TASK_ID.sh"
if test -e "$script"; then sh "$script"; else node ${example}/scripted-agent.mjs < "$PAWL_PROMPT_FILE"; fi`);
    await project.exits(0, "run", "--agent-command", agent, "--ratchet", "-n", "0", "-p", "3");
    const plan: { id: string; files: string[] }[] = JSON.parse(project.read("prd.json")).tasks;
    const converts = (stem: string) => ({
      task: plan.find(({ files }) => files.includes(`src/${stem}.js`))!.id,
      file: `src/${stem}.ts`,
    });

    let errors = await realChecks(project, "main");
    expect(errors.length).toBeGreaterThan(20);
    await shipAll(world, {
      reads: false,
      reviewed: converts("lexer/token"),
      red: converts("math/integers"),
      pushed: converts("errors"),
      closed: converts("output/number"),
      dependent: converts("parser/cursor"),
      last: [converts("runtime/evaluate")],
      checkBase: async (commit) => {
        const allowed = errors;
        errors = await realChecks(project, commit);
        expect(beyond(allowed, errors)).toEqual([]);
        expect(errors.length).toBeLessThan(allowed.length);
      },
    });

    // Only the rejected folder is left.
    const left = project.filesOn(world.fetched("main")).filter((file) => /^src.*\.js$/.test(file));
    expect(left).toEqual(["help", "mistake", "number"].map((stem) => `src/output/${stem}.js`));
    expect(errors.filter((error) => !error.startsWith("src/output/"))).toEqual([]);
  },
);

test(
  "a small project goes the same way, with Pawl killed at every read too",
  { timeout: 900_000 },
  async () => {
    const files = ["a/1", "b/2", "c/3", "d/4", "5"];
    const world = await shippingProject(
      files.map((file) => `echo ${file === "5" ? "needs a/1" : "text"} > ${file}`),
    );
    await world.project.exits(0, "run");
    const [reviewed, red, pushed, closed, dependent] = files.map((file, index) => ({
      task: `T${index + 1}`,
      file,
    }));
    const checkBase = async (commit: string) => {
      await checkoutOf(world.project, commit)`sh check.sh`;
    };
    const parts = { reviewed, red, pushed, closed, dependent, last: [] };
    const kills = await shipAll(world, { ...parts, reads: true, checkBase });
    expect(kills.atReads).toBeGreaterThan(80);
  },
);

/** A task and a file of its own, which stand for their slice. */
type Part = { task: string; file: string };

interface Story extends Record<"reviewed" | "red" | "pushed" | "closed" | "dependent", Part> {
  /** Those that wait for the dependent one in turn. */
  last: Part[];
  reads: boolean;
  checkBase: (commit: string) => Promise<void>;
}

/** All that reviewers do to a finished run's slices, until none is open. */
async function shipAll(world: Shipping, story: Story) {
  const { project, repository, owner, sliceOf, numberOf, headOf, fetched } = world;
  const { reviewed, red, pushed, closed, dependent, last } = story;
  const parts = [reviewed, red, pushed, closed, dependent, ...last];
  const { ship, kills, writes } = await killSweep(world, story);
  const pass = async () => {
    await ship();
    return parts.map(({ task }) => sliceOf(task).state);
  };
  const rest = (state: string) => last.map(() => state);
  const merge = async ({ task }: Part, style: MergeStyle) => {
    await world.merge(task, style);
    await story.checkBase(fetched("main"));
  };
  const revision = ({ task, file }: Part, line: string) =>
    project.write({ [`${project.scratch}/${task}-r1.sh`]: `echo '${line}' >> ${file}` });
  const paid = project.calls();

  expect(await pass()).toEqual(["open", "open", "open", "open", "waiting", ...rest("waiting")]);
  expect(sliceOf(dependent.task).waitsFor).toEqual([sliceOf(reviewed.task).id]);

  const lines = [{ file: reviewed.file, line: 1, text: "Say what this is for" }];
  await repository.review(numberOf(reviewed.task), owner, "changes", "One thing", lines);
  revision(reviewed, "// As reviewed.");
  await repository.status(headOf(red.task), "lint", "failure", `error: ${red.file} has no licence`);
  revision(red, "// Licensed.");
  const edited = `${project.show(pushed.file, headOf(pushed.task))}// By a person.\n`;
  const theirs = await repository.commit(sliceOf(pushed.task).branch, { [pushed.file]: edited });
  await repository.close(numberOf(closed.task));
  expect(await pass()).toEqual(["open", "open", "open", "closed", "waiting", ...rest("waiting")]);
  expect([headOf(pushed.task), project.show(pushed.file)]).toEqual([theirs, edited]);

  await merge(reviewed, "squash");
  await merge(red, "rebase");
  expect(await pass()).toEqual(["merged", "merged", "open", "closed", "open", ...rest("waiting")]);
  await merge(pushed, "merge");
  await merge(dependent, "squash");
  expect(await pass()).toEqual(["merged", "merged", "merged", "closed", "merged", ...rest("open")]);
  for (const part of last) {
    await merge(part, "rebase");
    expect((await pass()).at(parts.indexOf(part))).toBe("merged");
  }

  const base = fetched("main");
  const ends = [reviewed, red, pushed].map(({ file }) =>
    project.show(file, base).match(/^\/\/ (As reviewed|Licensed|By a person)\.$/gm),
  );
  expect(ends).toEqual([["// As reviewed."], ["// Licensed."], ["// By a person."]]);
  const { state, tasks, shipProblem } = await project.status();
  const unshipped = tasks.filter(({ shipping }) => shipping !== "shipped");
  expect([state, shipProblem]).toEqual(["complete", null]);
  expect(Object.fromEntries(unshipped.map(({ id, shipping }) => [id, shipping]))).toEqual(
    Object.fromEntries(sliceOf(closed.task).tasks.map((id) => [id, "rejected"])),
  );

  // Nothing was made twice, nor even asked for twice.
  const revised = [reviewed, red];
  expect(project.calls().slice(paid.length).sort()).toEqual(
    revised.map(({ task }) => `${task}-r1/1`).sort(),
  );
  expect(await repository.pulls()).toHaveLength(parts.length);
  for (const part of parts)
    expect(await repository.comments(numberOf(part.task))).toEqual(
      revised.includes(part) ? [expect.stringContaining("Revised in")] : [],
    );
  const needed = [
    ...parts.flatMap(() => ["push", "POST pulls"]),
    ...revised
      .map(({ task }) => numberOf(task))
      .flatMap((number) => ["push", `PATCH pulls/${number}`, `POST issues/${number}/comments`]),
  ];
  expect(writes.toSorted()).toEqual(needed.sort());
  expect(kills).toMatchObject({ beforeWrites: needed.length, afterWrites: needed.length });
  return kills;
}

/** Runs commands in a new checkout of the commit. */
function checkoutOf(project: Project, commit: string) {
  const cwd = fs.mkdtempSync(`${project.scratch}/base-`);
  project.git("clone", "-q", "--shared", "--no-checkout", ".", cwd);
  project.git("-C", cwd, "checkout", "-q", commit);
  return execa({ cwd, env: project.env, extendEnv: false });
}

/** Without Pawl. Throws if the tests fail, and gives the compiler's errors, less what a rename changes. */
async function realChecks(project: Project, commit: string) {
  const run = checkoutOf(project, commit);
  await run`sh ${project.scratch}/install.sh`;
  const [types] = await Promise.all([
    run({ reject: false })`node_modules/.bin/tsc --noEmit`,
    run`node_modules/.bin/vitest run`,
  ]);
  const errors = [...types.stdout.matchAll(/^(\S+)\.[jt]s\(\d+,\d+\): error (.*)/gm)];
  expect(types.failed).toBe(errors.length > 0);
  return errors.map(([, stem, what]) => `${stem} ${what}`);
}

/** Each that is allowed excuses one. */
function beyond(allowed: string[], found: string[]) {
  const left = [...allowed];
  return found.filter((each) => !left.includes(each) || !left.splice(left.indexOf(each), 1));
}
