import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { createProject, doTask, planOf, verify } from "../support/project.ts";

/** Works badly at first. When it is asked for a note, it runs `noting`. */
const agent = (noting: string) => `
  prompt=$(cat)
  if [ $PAWL_ROLE = note ]; then echo "$prompt" > "$SCRATCH/note-prompt"; ${noting}; exit; fi
  echo "$prompt" > "$SCRATCH/work-prompt"; echo my transcript; ${doTask}
  [ $PAWL_ATTEMPT != 1 ] || echo the wrong line > broken`;
const ladder = ["--verify", "! grep -sH wrong broken"];

test("with --notes agent, a fresh call sees task, diff and facts, and what it edits is dropped", async () => {
  const project = createProject({ "prd.json": planOf(1) });
  const command = agent("touch meddled; echo Leave that file out.");
  const { exitCode, stderr } = await project.pawl(
    "run",
    "--agent-command",
    command,
    ...ladder,
    "--notes",
    "agent",
  );
  expect(exitCode, stderr).toBe(0);

  const seen = project.read("../note-prompt");
  expect(seen).toMatch(/Write file 1[^]*broken:the wrong line[^]*\+the wrong line/);
  expect(seen).not.toContain("my transcript");
  expect(project.read("../work-prompt")).toMatch(
    /broken:the wrong line\nDo differently: Leave that file out.\nRerun: /,
  );
  expect(project.filesOn()).not.toContain("meddled");
  expect((await project.status()).iterations).toBe(2);
});

test.each([
  ["that call fails", ["--notes", "agent"], true],
  ["the agent is a command", [], false],
])("the facts stand alone if %s", async (_name, flags, asked) => {
  const project = createProject({ "prd.json": planOf(1) });
  const { exitCode } = await project.pawl(
    "run",
    "--agent-command",
    agent("echo Half a thought; exit 1"),
    ...ladder,
    ...flags,
  );
  const [note] = (await project.status()).tasks[0].notes;
  expect([exitCode, project.lines("note-prompt").length > 0]).toEqual([0, asked]);
  expect(note).toMatch(
    /Tried: [^]*broken:the wrong line\nDo differently: Run the command[^]*Rerun: /,
  );
});

test("a crash and a silence are noted with the last actions, and a repeat is called one", async () => {
  const project = createProject({ "prd.json": planOf(1) });
  const script = `${doTask}; case $PAWL_ATTEMPT in 2) echo starting the server; sleep 600;; *) echo dropping the table; exit 3;; esac`;
  await project.run(script, ...verify, "--attempts", "3", "--idle-timeout", "3s");
  const { notes } = (await project.status()).tasks[0];
  expect(notes[0]).toContain("Last actions: dropping the table");
  expect(notes[1]).toMatch(/silent[^]*Last actions: starting the server/);
  expect(notes.map((note: string) => note.includes("a repeat of attempt 1"))).toEqual([
    false,
    false,
    true,
  ]);
});

test("secrets are masked in notes, logs, output and the progress log", async () => {
  const project = createProject({
    "prd.json": planOf(1),
    ".gitignore": ".env\n",
    "pawl.config.json": '{"copy": [".env"]}',
  });
  project.write({ ".env": "DATABASE=from-the-env-file\n" });
  project.env.SERVICE_API_KEY = "from-the-variable";
  const leak = "echo $SERVICE_API_KEY; cat .env";
  const script = `${leak}; echo "Learned: use $SERVICE_API_KEY"; ${doTask}; [ $PAWL_ATTEMPT != 1 ] || touch broken`;
  const { exitCode, stdout, stderr } = await project.run(
    script,
    "--verify",
    `${leak}; test ! -e broken`,
    "--json",
  );
  expect(exitCode, stderr).toBe(0);

  const runs = path.join(project.home, "runs");
  const stored = fs
    .readdirSync(runs, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile());
  const texts = [
    stdout,
    JSON.stringify(await project.status()),
    project.git("show", "pawl/prd:agent-progress.txt"),
    stored.map((entry) => project.read(path.join(entry.parentPath, entry.name))).join("\n"),
  ];
  for (const text of texts) expect(text).toContain("[masked]");
  for (const text of [...texts, stderr]) expect(text).not.toMatch(/from-the-(env-file|variable)/);
});
