import { expect, test } from "vitest";
import { byAttempt } from "../support/by-attempt.ts";
import { createGate } from "../support/gate.ts";
import { createProject, planOf, verify } from "../support/project.ts";
import { ends, standIn, works } from "../support/stand-in.ts";

/** Each call leaves word of the drafts that it found. */
const looks = 'echo "$PAWL_ATTEMPT:" $(ls draft* 2>/dev/null) >> "$SCRATCH/found"';
const fails = `${looks}; touch draft$PAWL_ATTEMPT broken`;

test("a failed attempt starts clean, and its note has a command that shows the kept change", async () => {
  const project = createProject({ "prd.json": planOf(1) });
  const shows = `${looks}; sh -c "$(sed -n 's/^Its change is kept: //p' "$SCRATCH/prompt-T1-2")" > T1.txt`;
  await project.run(byAttempt({ "T1/1": fails }, shows), ...verify);
  expect(project.lines("found")).toEqual(["1:", "2:"]);
  expect(project.show("T1.txt")).toContain("diff --git a/draft1");
});

test("an answer continues the work that asked, on a tip that has moved", async () => {
  const project = createProject({ "prd.json": planOf(2) });
  const asks = "echo half > draft; echo 'I wrote half. <promise>DECIDE:Red or blue?</promise>'";
  const agent = byAttempt({ "T1/1": asks, "T1/2": "cat draft T2.txt > T1.txt" });
  expect((await project.run(agent, ...verify, "--keep-going")).exitCode).toBe(3);
  await project.exits(0, "answer", "T1", "Blue");
  await project.exits(0, "resume");
  expect([project.show("draft"), project.show("T1.txt")]).toEqual(["half\n", "half\nT2\n"]);
  expect(project.prompt("T1", 2)).toMatch(
    /work of attempt 1, which stopped to ask[^]*It changed: draft\.[^]*I wrote half[^]*Blue/,
  );
  expect(project.prompt("T1", 2)).not.toContain("clean git worktree");
});

test("a plain retry of such a task starts clean", async () => {
  const project = createProject({ "prd.json": planOf(1) });
  await project.run(
    byAttempt({ "T1/1": "touch draft; echo '<promise>BLOCKED:No key</promise>'" }),
    ...verify,
  );
  await project.exits(0, "retry", "T1");
  await project.exits(0, "resume");
  expect(project.filesOn()).not.toContain("draft");
});

test("--on-failure continue gives each clean attempt's files one more session", async () => {
  const project = createProject({ "prd.json": planOf(1) });
  const { exitCode } = await project.run(fails, ...verify, "--on-failure", "continue");
  expect(exitCode).toBe(2);
  expect(project.lines("found")).toEqual(["1:", "2: draft1", "3:", "4: draft3", "5:"]);
});

test("what a reviewer has rejected is continued", async () => {
  const project = createProject({ "prd.json": planOf(1) });
  const review = `[ -e T1.txt ] && echo '<promise>APPROVE</promise>' || echo '<promise>REJECT:Half of it</promise>'`;
  const work = byAttempt({ "T1/1": "touch draft" });
  const agent = `if [ $PAWL_ROLE = review ]; then ${review}; else ${work}; fi`;
  const { stderr, exitCode } = await project.run(
    agent,
    ...verify,
    "--review",
    "--on-failure",
    "continue",
  );
  expect(exitCode, stderr).toBe(0);
  expect(project.filesOn()).toEqual(expect.arrayContaining(["draft", "T1.txt"]));
});

test.each([
  ["ends in silence", "true", false],
  ["says that it is whole", "echo It is all there.", true],
  ["writes the same files again", "echo half > draft", true],
])("work that ran out of time, whose next session %s", async (_how, second, lands) => {
  const project = createProject({ "prd.json": planOf([{ timeBox: "1s" }]) });
  const agent = byAttempt({ "T1/1": "echo half > draft; sleep 60", "T1/2": second });
  await project.run(agent, ...verify, "--on-failure", "continue", "--attempts", "2");
  expect(project.filesOn().includes("draft")).toBe(lands);
  expect(await project.states()).toEqual({ T1: lands ? "committed" : "blocked" });
});

test("retry --from continues any attempt, and a conflict's markers never land", async () => {
  const project = createProject({ "prd.json": planOf(2), shared: "old\n" });
  const agent = byAttempt({
    "T1/1": "echo one > shared; touch draft1 broken",
    "T1/2": fails,
    "T1/3": "cp shared $SCRATCH/seen; rm broken",
    "T1/4": "echo both > shared",
    "T2/1": "echo two > shared",
  });
  await project.run(agent, ...verify, "--attempts", "2", "--keep-going");
  expect((await project.exits(64, "retry", "T1", "--from", "7")).stderr).toMatch(
    /no attempt 7[^]*1, 2/,
  );

  await project.exits(0, "retry", "T1", "--from", "1");
  await project.exits(1, "resume", "-n", "1");
  expect(project.lines("seen")).toEqual([
    "<<<<<<< run branch",
    "two",
    "=======",
    "one",
    ">>>>>>> attempt 1",
  ]);
  expect(project.prompt("T1", 3)).toContain("Resolve that in: shared.");
  expect((await project.status()).tasks[0].notes[2]).toContain("shared still has conflict markers");

  await project.exits(0, "retry", "T1", "--from", "3");
  await project.exits(0, "resume");
  expect(project.show("shared")).toBe("both\n");
  expect(project.filesOn().filter((file) => file.startsWith("draft"))).toEqual(["draft1"]);
});

test("a continued attempt that is killed starts from the same files again", async () => {
  const project = createProject({ "prd.json": planOf(1) });
  const gate = createGate(project);
  const agent = byAttempt(
    { "T1/1": fails, "T1/2": `touch draft-torn; ${gate.wait}` },
    `${looks}; rm broken`,
  );
  const run = project.run(agent, ...verify, "--on-failure", "continue");
  await gate.reached();
  run.kill("SIGKILL");
  await run;
  await project.exits(0, "run");
  expect(project.lines("found")).toEqual(["1:", "3: draft1"]);
});

test("a change that breaks setup can be continued", async () => {
  const setup = [{ run: "! grep -q bad manifest", when: ["manifest"] }];
  const project = createProject({
    "prd.json": planOf(1),
    manifest: "",
    "pawl.config.json": JSON.stringify({ setup }),
  });
  const agent = byAttempt({ "T1/1": "echo bad > manifest; touch draft" }, "echo good > manifest");
  const { exitCode, stderr } = await project.run(agent, ...verify, "--on-failure", "continue");
  expect(exitCode, stderr).toBe(0);
  expect(project.filesOn()).toContain("draft");
});

test.each([
  ["a rate limit", ends.limited(3600)],
  ["an outage", ends.outage],
])("work that %s has cut short is continued, at no cost in attempts", async (_what, ending) => {
  const project = createProject({ "prd.json": planOf(1) });
  standIn(project, { "*:big:*": `touch draft; ${ending}`, "*:small:*": `${looks}; ${works}` });
  await project.exits(
    0,
    "run",
    "--model",
    "big",
    "--fallback",
    "claude:small",
    "--attempts",
    "1",
    ...verify,
  );
  expect(project.lines("found")).toEqual(["2: draft"]);
  expect(project.filesOn()).toEqual(expect.arrayContaining(["draft", "T1.txt"]));
});
