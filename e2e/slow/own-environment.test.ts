import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { createProject, doTask, planOf } from "../support/project.ts";

test("each command has an empty temporary folder, which ends with it", async () => {
  const use = `test -z "$(ls -A "$TMPDIR")" && mkdir -p "$TMPDIR/a/b" && chmod 500 "$TMPDIR/a" &&
    echo "$TMPDIR" >> "$SCRATCH/folders"`;
  const config = { setup: use, ladder: ["one", "two"].map((name) => ({ name, run: use })) };
  const project = createProject({
    "prd.json": planOf(1),
    "pawl.config.json": JSON.stringify(config),
  });
  project.write({ "../.tmp/users-file": "" });
  project.env.TMPDIR = path.join(project.scratch, ".tmp");

  const { exitCode, stderr } = await project.run(`${use} && ${doTask}`);

  expect(exitCode, stderr).toBe(0);
  const folders = project.lines("folders");
  expect(folders.length).toBeGreaterThanOrEqual(4);
  expect(new Set(folders).size).toBe(folders.length);
  expect(folders.filter((folder) => fs.existsSync(folder) || folder.includes("/."))).toEqual([]);
});

test("search paths into the checkout lead to the worktree, and ignored tools stay in reach", async () => {
  const project = createProject({
    "prd.json": planOf(1),
    ".gitignore": "bin/tool\n",
    "lib/answer.js": "module.exports = 'old'\n",
    "lib/gone.js": "",
    "bin/greet": "#!/bin/sh\necho old\n",
    "bin/gone": "#!/bin/sh\n",
  });
  project.write({ "bin/tool": "#!/bin/sh\necho tool\n" });
  for (const name of ["greet", "gone", "tool"]) fs.chmodSync(`${project.dir}/bin/${name}`, 0o755);
  project.git("commit", "-qam", "Make them programs");
  // The shell knows the checkout by another name.
  const link = path.join(project.scratch, "link");
  fs.symlinkSync(project.dir, link);
  Object.assign(project.env, { PATH: `${link}/bin:${project.env.PATH}`, NODE_PATH: `${link}/lib` });
  const look = `echo $(greet) $(tool) $(node -p 'require("answer")') \
    $(command -v gone || echo none) $(node -e 'require("gone")' 2>/dev/null || echo none)`;

  const { exitCode, stderr } = await project.run(
    `rm bin/gone lib/gone.js; echo "module.exports = 'new'" > lib/answer.js
    printf '#!/bin/sh\\necho new\\n' > bin/greet`,
    "--verify",
    `${look} > "$SCRATCH/seen"`,
  );

  expect(exitCode, stderr).toBe(0);
  expect(project.lines("seen")).toEqual(["new tool new none none"]);
});
