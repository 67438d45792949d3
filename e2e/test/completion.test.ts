import { execa } from "execa";
import { expect, test } from "vitest";
import { expectCompletions } from "../support/completion.ts";
import { createFolder } from "../support/project.ts";

test("Tab in bash completes commands, flags, paths and task ids", () =>
  expectCompletions(async (project, lines) => {
    const keys = [
      'eval "$(pawl completion bash)"',
      // After Tab, Ctrl-A goes back to the start, to have the line written down and not run.
      ...lines.map((line) => `${line}\t\x01echo >> "$SCRATCH/completed" `),
    ];
    await execa("bash", ["--norc", "-i"], {
      cwd: project.dir,
      env: { ...project.env, TERM: "dumb" },
      extendEnv: false,
      // In a session of its own, it cannot take over the terminal of whoever runs the tests.
      detached: true,
      input: `${keys.join("\n")}\n`,
    });
    return project.lines("completed");
  }));

test("an unknown shell is bad usage", async () => {
  const { exitCode, stdout, stderr } = await createFolder().pawl("completion", "tcsh");
  expect({ exitCode, stdout }).toEqual({ exitCode: 64, stdout: "" });
  expect(stderr).toContain("bash, zsh, fish");
});
