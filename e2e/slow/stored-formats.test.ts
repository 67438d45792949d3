import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { inDatabase } from "../support/database.ts";
import { createProject, doTask, planOf, verify } from "../support/project.ts";

async function afterOneTask() {
  const project = createProject({ "prd.json": planOf(2) });
  await project.run(doTask, ...verify, "--once");
  inDatabase(project, (database) => database.exec("PRAGMA wal_checkpoint(TRUNCATE)"));
  return { project, file: path.join(project.home, "pawl.db") };
}

test("several processes may open a new database at once", async () => {
  const project = createProject();
  const results = await Promise.all(
    Array.from({ length: 8 }, () => project.pawl("status", "--all", "--json")),
  );
  expect(results.map(({ exitCode, stdout, stderr }) => [exitCode, stdout, stderr])).toEqual(
    results.map(() => [0, "[]", ""]),
  );
  expect(fs.statSync(project.home).mode & 0o777).toBe(0o700);
});

test.each([
  ["database", "PRAGMA user_version = 99"],
  ["task snapshot", "UPDATE tasks SET snapshot_version = 99"],
  ["run snapshot", "UPDATE runs SET snapshot_version = 99"],
])("a %s in a newer format is refused", async (_name, change) => {
  const { project } = await afterOneTask();
  inDatabase(project, (database) => database.exec(change));
  for (const command of ["run", "status"]) {
    const { exitCode, stderr } = await project.pawl(command);
    expect(exitCode).toBe(4);
    expect(stderr).toMatch(/format 99, from a newer Pawl[^]*Upgrade Pawl/);
  }
  expect(project.calls()).toEqual(["T1/1"]);
});

test.each([
  ["its header", 0],
  ["its tables", 4096],
])("a database with damage to %s is left as it is, and the cure works", async (_name, from) => {
  const { project, file } = await afterOneTask();
  const damaged = fs.readFileSync(file).fill("rubbish", from);
  // A new file, since this process's own connection may not have let go of the old one yet.
  for (const suffix of ["", "-wal", "-shm"]) fs.rmSync(file + suffix, { force: true });
  fs.writeFileSync(file, damaged);

  const { exitCode, stderr } = await project.pawl("run");
  expect(exitCode).toBe(4);
  expect(stderr).toContain(`${file} is damaged`);
  expect(fs.readFileSync(file).equals(damaged)).toBe(true);

  fs.renameSync(file, `${file}.damaged`);
  expect((await project.run(doTask, ...verify)).exitCode).toBe(0);
  expect([project.calls(), project.landed()]).toEqual([
    ["T1/1", "T2/1"],
    ["T1", "T2"],
  ]);
});
