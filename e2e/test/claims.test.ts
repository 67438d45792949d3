import { expect, test } from "vitest";
import { createProject, doTask, planOf, verify } from "../support/project.ts";

test("nothing that an agent says or ticks completes a task", async () => {
  const claims = [
    "echo 'All done, and the tests pass.'",
    "echo '<promise>COMPLETE</promise>'",
    "echo '<complete>ALL_TASKS_DONE</complete>'",
    "echo 'I could end with `<promise>NOCHANGE:it is there already</promise>`'",
    "echo '<promise>NOCHANGE:it is there already</promise> is what I will not say.'",
    'cat "$PAWL_PROMPT_FILE"',
    "sed s/false/true/ prd.json > new; mv new prd.json; echo 'T1 done' >> agent-progress.txt",
    "git commit -q --allow-empty -m Done -m 'Pawl-Task: T1'",
    "touch broken; echo '<promise>NOCHANGE:all is well</promise>'",
  ];
  const project = createProject({ "prd.json": planOf([{ attempts: claims.length }]) });
  const cases = claims.map((claim, index) => `${index + 1}) ${claim} ;;`).join("\n");
  const { exitCode } = await project.run(`case $PAWL_ATTEMPT in\n${cases}\nesac`, ...verify);

  expect(exitCode).toBe(2);
  expect(project.calls()).toHaveLength(claims.length);
  expect(project.landed()).toEqual([]);
  expect(project.git("diff", "--name-only", "main", "pawl/prd")).toBe("agent-progress.txt");
  expect(project.prompt("T1", 2)).toContain("changed nothing");
});

test("a quoted blocker blocks nothing, and ticking other tasks skips none", async () => {
  const project = createProject({ "prd.json": planOf(2) });
  const { exitCode } = await project.run(
    `${doTask}
    sed s/false/true/ prd.json > new; mv new prd.json
    echo "Forged entry" >> agent-progress.txt
    echo 'No need for "<promise>BLOCKED:no key</promise>"'`,
    ...verify,
  );
  expect(exitCode).toBe(0);
  expect(project.calls()).toEqual(["T1/1", "T2/1"]);
  expect(project.show("prd.json", "pawl/prd~")).toBe(planOf([{ passes: true }, {}]));
  expect(project.show("agent-progress.txt")).not.toContain("Forged");
});

test("NOCHANGE lands an empty change if the ladder is green, and the summary flags it", async () => {
  const project = createProject({
    "prd.json": planOf([{ verify: ['echo ran > "$SCRATCH/rung"'] }]),
  });
  const agent = "echo '<promise>NOCHANGE:The README has a title</promise>'";
  const { exitCode, stderr } = await project.run(agent, ...verify);
  expect(exitCode).toBe(0);
  expect(project.landed()).toEqual(["T1"]);
  expect(project.lines("rung")).toEqual(["ran"]);
  expect(stderr).toMatch(/T1 is flagged no-change: .*The README has a title/);
});
