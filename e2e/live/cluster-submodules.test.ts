import fs from "node:fs";
import path from "node:path";
import { beforeAll, expect, test } from "vitest";
import { installTemporal } from "../../scripts/temporal.mjs";
import { planOf, Project } from "../support/project.ts";
import { startCluster } from "./support/cluster.ts";

beforeAll(installTemporal);

// Git keeps submodules from local paths unless it is told otherwise, which stands in for credentials.
const grantAccess = (machine: Project) =>
  machine.git("config", "--global", "protocol.file.allow", "always");

/** `lib` has `deep` in it, and a tag one commit before its tip. Only the server may read either. */
async function withLibrary(script: string) {
  const cluster = await startCluster({ script }, "ash");
  const [lib, deep] = ["lib", "deep"].map((name) => {
    const repository = new Project(cluster.host.scratch, name);
    repository.git("init", "-q", "-b", "main");
    repository.commit({ word: `from ${name}\n` });
    return repository;
  });
  grantAccess(cluster.host);
  lib.git("tag", "-am", "One", "v1");
  lib.git("submodule", "add", "-q", deep.dir, "deep");
  lib.git("commit", "-qm", "Add deep");
  lib.git("config", "uploadpack.allowFilter", "true");
  cluster.project.git("submodule", "add", "-q", `file://${lib.dir}`, "vendor/lib");
  cluster.project.git("commit", "-qm", "Add lib");
  return { ...cluster, lib, deep };
}

const readWords = "cat vendor/lib/word vendor/lib/deep/word > words";

test("submodules reach a worker that cannot fetch them, with their history and what is new", async () => {
  const script = `${readWords}; git -C vendor/lib describe --abbrev=0 origin/HEAD > "$PAWL_TASK_ID.txt"`;
  const { project, lib, server, submit } = await withLibrary(script);

  await server.reaches(await submit(), "complete");
  expect(project.show("words")).toBe("from lib\nfrom deep\n");
  expect(project.show("T1.txt")).toBe("v1\n");
  expect(fs.readdirSync(path.join(project.dir, "vendor/lib/deep"))).toEqual([]);

  lib.git("tag", "-am", "Two", "v2");
  project.git("-C", "vendor/lib", "fetch", "-q", "--tags");
  project.commit({ "prd.json": planOf(2) });
  const { exitCode, stderr } = await project.pawl("run", "--remote");
  expect(exitCode, stderr).toBe(0);
  expect(project.show("T2.txt")).toBe("v2\n");
});

test.each([
  ["a shallow clone", ["--depth=1"]],
  ["a partial clone", ["--filter=blob:none"]],
  ["no clone", null],
])("a submodule reaches a worker from a server that has %s of it", async (_, flags) => {
  const { project, lib, server, submit } = await withLibrary(
    `${readWords}; git -C vendor/lib describe >> words`,
  );
  const commit = lib.commit({ word: "new from lib\n" });
  lib.git("tag", "-am", "Two", "v2");
  project.git("submodule", "deinit", "--force", "--all");
  fs.rmSync(path.join(project.dir, ".git/modules"), { recursive: true });
  project.git("update-index", "--cacheinfo", `160000,${commit},vendor/lib`);
  project.git("commit", "-qm", "Move lib");
  if (flags) project.git("submodule", "update", "-q", "--init", ...flags);

  await server.reaches(await submit(), "complete");

  expect(project.show("words")).toBe("new from lib\nfrom deep\nv2\n");
});

test("an agent on a worker moves a submodule to a commit that the server knows to be published", async () => {
  const script = "git -C vendor/lib checkout -q origin/main";
  const { project, lib, server, submit } = await withLibrary(script);
  const commit = lib.commit({ word: "new\n" });
  project.git("-C", "vendor/lib", "fetch", "-q");

  await server.reaches(await submit(), "complete");

  expect(project.git("rev-parse", "pawl/prd:vendor/lib")).toBe(commit);
});

test("a submodule that has another path on the run's branch is still sent", async () => {
  const { project } = await withLibrary("cp moved/word T1.txt");
  project.git("switch", "-qc", "other");
  project.git("mv", "vendor/lib", "moved");
  project.git("commit", "-qm", "Move lib");
  project.git("switch", "-q", "main");
  fs.rmSync(path.join(project.dir, "moved"), { recursive: true });

  const { exitCode, stderr } = await project.pawl("run", "--remote", "--base", "other");

  expect(exitCode, stderr).toBe(0);
  expect(project.show("T1.txt")).toBe("from lib\n");
});

test("the server's access is not lent to a submodule that only the run's branch declares", async () => {
  const { project, deep } = await withLibrary("cp secret/word T1.txt");
  project.git("switch", "-qc", "other");
  project.git("submodule", "add", "-q", deep.dir, "secret");
  project.git("commit", "-qm", "Add another");
  project.git("switch", "-q", "main");

  const { exitCode, stderr } = await project.pawl("run", "--remote", "--base", "other");

  expect(exitCode, stderr).toBe(4);
  expect(stderr).toMatch(/On the worker ash: The submodule secret needs commit/);
});
