import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { createProject, ownFile } from "./project.ts";

/** Main has a commit with a secret, and one after it. */
async function withSecret() {
  const project = await createProject({ tasks: [{}] });
  const commit = (name: string) => {
    fs.writeFileSync(path.join(project.git("rev-parse", "--show-toplevel"), name), name);
    project.git("add", name);
    project.git("commit", "-m", `Add ${name}`);
  };
  commit("secret");
  commit("later");
  await project.run(ownFile);
  return { ...project, commit };
}

test.each([
  ["an amend", ["commit", "--amend", "-m", "Reworded"], /bring them back: \w+ \(Add later\)\./],
  ["a reset", ["reset", "--hard", "main~2"], /Add later.*Add secret/],
  ["a rebase", ["rebase", "--onto", "main~2", "main~1"], /Add secret/],
])("what %s has removed from the base is not brought back", async (_, command, named) => {
  const project = await withSecret();
  project.git(...command);
  const head = project.git("rev-parse", "main");
  await expect(project.merge()).rejects.toThrow(named);
  // The run itself knows its base's commit.
  project.git("reflog", "expire", "--expire=now", "--all");
  await expect(project.merge()).rejects.toThrow(named);
  expect(project.git("rev-parse", "main")).toBe(head);
});

test("nor is one that a person has merged into the run branch", async () => {
  const project = await withSecret();
  project.commit("mistake");
  project.git("switch", "pawl/prd");
  project.git("merge", "main");
  project.git("switch", "main");
  project.git("reset", "--hard", "main~1");
  await expect(project.merge()).rejects.toThrow(/bring them back: \w+ \(Add mistake\)\./);
});

test("a merge that was taken back can be made again, with a person's commit in it", async () => {
  const project = await withSecret();
  const head = project.git("rev-parse", "main");
  project.commitByHand("by-hand");
  await project.merge();
  project.git("reset", "--hard", head);
  expect(await project.merge()).toMatchObject({ result: "fast-forward" });
});

test("another branch may receive commits that the base still has", async () => {
  const project = await withSecret();
  project.git("switch", "-c", "older", "main~2");
  expect(await project.merge()).toMatchObject({ result: "fast-forward", into: "older" });
});
