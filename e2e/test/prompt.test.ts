import { expect, test } from "vitest";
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

test("is bounded however large its sources are, and `guidance` replaces the usual files", async () => {
  const huge = "Many words in a row.\n".repeat(20_000);
  const project = createProject({
    "prd.json": planOf([{ description: huge }]),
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
