import { expect, test } from "vitest";
import { createProject, doTask, planOf, verify } from "../support/project.ts";

test("copies in what is named, afresh each time, and never commits it", async () => {
  const project = createProject({
    "prd.json": planOf(1),
    ".gitignore": ".env*\n*.pem\n*.key\n",
    ".worktreeinclude": "# For the tests\n*.key\n",
    "pawl.config.json": JSON.stringify({
      copy: ["certs/*.pem", { from: ".env.test", to: ".env" }],
    }),
  });
  project.write({
    ".env": "production\n",
    ".env.test": "test\n",
    "certs/a.pem": "pem\n",
    "b.key": "key\n",
    "other.pem": "not named\n",
  });
  const look = 'echo $(cat .env certs/* *.key *.pem) >> "$SCRATCH/found"';
  const { exitCode, stderr } = await project.run(
    `${look}; echo edited > .env; rm .gitignore; git add -Af; git commit -qm Everything`,
    "--verify",
    look,
  );

  expect(exitCode, stderr).toBe(0);
  expect(project.lines("found")).toEqual(["test pem key", "test pem key", "test pem key"]);
  expect(project.git("log", "--all", "--format=", "--name-only")).not.toMatch(/\.env|\.pem|\.key/);
  expect(project.read(".env.test")).toBe("test\n");
  expect(stderr).not.toContain("Left out");
});

test("never guesses a .env, but says how to add it", async () => {
  const project = createProject({ "prd.json": planOf(1), ".gitignore": ".env\n" });
  project.write({ ".env": "DATABASE=production\n" });
  const { exitCode, stderr } = await project.run(`${doTask}; ls -A > "$SCRATCH/found"`, ...verify);
  expect(exitCode).toBe(0);
  expect(project.lines("found")).not.toContain(".env");
  expect(stderr).toMatch(/warning: .*\.env.*"copy": \["\.env"\].*\.worktreeinclude/);
});
