import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { createGate } from "../support/gate.ts";
import { createProject, doTask, planOf, verify } from "../support/project.ts";

test("holds this task alone, its notes, the progress, the ladder and the guidance", async () => {
  const project = createProject({
    "prd.json": planOf([
      { description: "Paginate the list", acceptanceCriteria: ["Ten rows a page"] },
      { description: "Sort the list" },
    ]),
    "CLAUDE.md": "Committed advice\n",
    "AGENTS.md": "Outdated advice\n",
    "pawl.config.json": '{"prompt": "Write British English"}',
    "check.sh": `test -e broken || exit 0
      seq 5000; echo "AssertionError: expected 10 rows, got 11"; seq 5000; exit 1`,
  });
  project.write({
    "AGENTS.md": "Edited advice\n",
    "SPEC.md": "Untracked spec\n",
    "specs/deep/api.md": "Nested spec\n",
  });
  await project.run(
    `${doTask}; cp "$PAWL_PROMPT_FILE" "$SCRATCH/from-file"
    if [ $PAWL_TASK_ID/$PAWL_ATTEMPT = T1/1 ]; then touch broken; echo "Tried an offset."; fi
    echo "Learned: rows count from zero"`,
    "--verify",
    "sh check.sh",
  );

  const first = project.prompt("T1");
  for (const part of [
    "Write file 1",
    "Paginate the list",
    "Ten rows a page",
    "sh check.sh",
    "Committed advice",
    "Edited advice",
    "Untracked spec",
    "Nested spec",
    "<promise>BLOCKED:",
    "<promise>DECIDE:",
    "<promise>NOCHANGE:",
    "Write British English",
    "this task and no other",
    "Do not commit, stash",
    "Do not edit the plan",
    "honestly",
  ]) {
    expect(first).toContain(part);
  }
  expect(first).not.toMatch(/Sort the list|Write file 2|Outdated advice/);

  const [note] = (await project.status()).tasks[0].notes;
  expect(note).toMatch(/Tried an offset[^]*expected 10 rows, got 11[^]*Rerun: sh check\.sh/);
  expect(note.length).toBeLessThanOrEqual(2000);
  expect(project.prompt("T1", 2)).toContain(note);

  expect(project.prompt("T2")).toContain("rows count from zero");
  expect(project.prompt("T2")).not.toMatch(/Paginate the list|got 11/);
  expect(project.read("../from-file")).toBe(project.prompt("T2"));
});

test("is bounded however large its other sources are, and `guidance` replaces the usual files", async () => {
  const huge = "Many words in a row.\n".repeat(20_000);
  const project = createProject({
    "prd.json": planOf(1),
    "pawl.config.json": JSON.stringify({ guidance: ["docs/*.md"], prompt: huge }),
    "docs/huge.md": huge,
    "docs/short.md": "A short rule\n",
    "CLAUDE.md": "Not listed\n",
    "progress.txt": huge,
  });
  await project.run(doTask, ...verify);
  const prompt = project.prompt("T1");
  expect(prompt.length).toBeLessThan(80_000);
  expect(prompt).toMatch(/A short rule[^]*test ! -e broken[^]*<promise>BLOCKED:/);
  expect(prompt).not.toContain("Not listed");
});

const numbered = (name, count) =>
  Array.from({ length: count }, (_, n) => `${name} line ${n}.\n`).join("");

test("every role can read all of what is too long, and none of it is checked or lands", async () => {
  const secret = "s3cr3t-Value-91x7";
  const project = createProject({
    "prd.json": planOf([{ description: numbered("Task", 3000) }]),
    ".gitignore": ".env.test\n",
    "pawl.config.json": '{"copy": [".env.test"]}',
  });
  // Uncommitted, so that the worktree does not have them by itself.
  project.write({
    ".env.test": `API_TOKEN=${secret}\n`,
    "AGENTS.md": `${numbered("Rule", 9000)}${"wide ".repeat(1000)}\nThe token is ${secret}\n`,
    ".agent/STEERING.md": numbered("Steer", 1000),
  });
  const dry = await project.pawl("run", "--dry-run", "--agent-command", "true", ...verify);
  expect(dry.stdout).toMatch(/Beside it: \.pawl-prompt\/guidance-1-[^]*Rule line 8999\./);

  const { exitCode, stderr } = await project.run(
    `cat "$PAWL_PROMPT_FILE" $(grep -o '[.]pawl-prompt/[a-z0-9-]*[.]txt' "$PAWL_PROMPT_FILE") > "$SCRATCH/told-$PAWL_ROLE"
    case $PAWL_ROLE/$PAWL_ATTEMPT in
      work/1) touch broken;;
      work/2) ${doTask}; git add -A; git -c user.name=a -c user.email=a@example.invalid commit -qm All;;
      review/*) echo "<promise>APPROVE</promise>";;
    esac`,
    "--review",
    "--notes",
    "agent",
    "--verify",
    "test ! -e broken && test ! -e .pawl-prompt",
  );
  expect(exitCode, stderr).toBe(0);
  for (const role of ["work", "note", "review"]) {
    const told = project.read(`../told-${role}`);
    for (const end of ["Task line 2999.", "Rule line 8999.", "Steer line 999."])
      expect(told, role).toContain(end);
    expect([told.match(/wide /g).length, /^.{2000}/m.test(told)]).toEqual([1000, false]);
    if (role !== "work") expect(told).not.toContain(secret);
  }
  expect(project.filesOn().filter((file) => file.includes("pawl-prompt"))).toEqual([]);
  expect(project.landed()).toEqual(["T1"]);
});

test("the files of a prompt are no change, also when Pawl is killed while they are there", async () => {
  const project = createProject({ "prd.json": planOf(1), "AGENTS.md": numbered("Rule", 9000) });
  const gate = createGate(project);
  const run = project.run(`${doTask}; ls .pawl-prompt/* && ${gate.wait}`, ...verify);
  await gate.reached();
  run.kill("SIGKILL");
  await run;
  gate.open();
  const { exitCode, stderr } = await project.run(doTask, ...verify);
  expect(exitCode, stderr).toBe(0);
  const everCommitted = project.git("log", "--all", "--name-only", "--format=");
  expect(everCommitted).toContain("T1.txt");
  expect(everCommitted).not.toContain("pawl-prompt");
});

test("what cannot fit is refused before any agent is called", async () => {
  const project = createProject({
    "prd.json": planOf([{}, { description: numbered("Task", 20_000) }]),
  });
  const agent = `touch "$SCRATCH/called"; ${doTask}`;
  const long = await project.run(agent, ...verify);
  expect(long.exitCode).toBe(64);
  expect(long.stderr).toMatch(/The task T2 has [\d,]+ characters[^]*Split it/);

  project.commit({ "prd.json": planOf(1) });
  project.write({ "specs/all.md": "A rule.\n".repeat(600_000) });
  const large = await project.run(agent, ...verify);
  expect(large.exitCode).toBe(64);
  expect(large.stderr).toMatch(
    /With specs\/all\.md, the guidance is over 4 MB[^]*Commit that file/,
  );
  expect(existsSync(`${project.scratch}/called`)).toBe(false);

  project.git("add", "-A");
  project.git("commit", "-qm", "Add the spec");
  expect((await project.run(agent, ...verify)).exitCode).toBe(0);
  expect(project.prompt("T1")).toMatch(/<file path="specs\/all\.md">\n\(It is too large to show/);
});
