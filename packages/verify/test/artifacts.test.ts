import { readFileSync, utimesSync } from "node:fs";
import { basename, join } from "node:path";
import { expect, test } from "vitest";
import { captured, scratchProject } from "./scratch-project.ts";

const FOLDER = "test-results/page-opens-chromium";

test("this run's regular files in the worktree are kept, the named ones first", async () => {
  const project = scratchProject({ output: captured("playwright"), [`${FOLDER}/old.png`]: "" });
  utimesSync(join(project.cwd, FOLDER, "old.png"), 1, 1);
  const { artifacts } = await project.run(`
    echo trace > ${FOLDER}/trace.zip; touch ${FOLDER}/failed.png ${FOLDER}/notes.md
    mkdir ../outside; touch ../outside/trace.zip ../outside/a.png
    ln -s ../../outside ${FOLDER}-retry1; ln -s ../../../outside/a.png ${FOLDER}/link.png
    mkfifo ${FOLDER}/pipe.png; cat output; exit 1`);
  expect(artifacts).toEqual(
    ["trace.zip", "failed.png"].map((name) =>
      join(project.artifacts, `${basename(FOLDER)}-${name}`),
    ),
  );
  expect(readFileSync(artifacts[0], "utf8")).toBe("trace\n");
});

test("their number is bounded", async () => {
  const project = scratchProject({ output: captured("playwright") });
  const { artifacts } = await project.run(
    `mkdir -p ${FOLDER}; for n in $(seq 30); do : > ${FOLDER}/$n.png; done; cat output`,
  );
  expect(artifacts).toHaveLength(20);
});
