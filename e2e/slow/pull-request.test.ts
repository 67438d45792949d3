import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { createProject, doTask, planOf, verify } from "../support/project.ts";

const url = "https://github.example/o/r/pull/7";

/** With a bare repository as its origin, and a `gh` that keeps what it is given. */
function hostedProject(plan: string, failure = "") {
  const project = createProject({ "prd.json": plan });
  project.git("init", "-q", "--bare", "../origin.git");
  project.git("remote", "add", "origin", "../origin.git");
  project.git("push", "-q", "origin", "main");
  const gh = `#!/bin/sh
    ${failure}
    printf '%s|' "$@" >> "$SCRATCH/gh"; echo >> "$SCRATCH/gh"
    case $2 in
      list) if [ -e "$SCRATCH/body" ]; then echo '[{"url":"${url}"}]'; else echo '[]'; fi;;
      *) cat > "$SCRATCH/body"; echo ${url};;
    esac`;
  project.write({ "../bin/gh": gh });
  fs.chmodSync(path.join(project.scratch, "bin/gh"), 0o755);
  project.env.PATH = `${project.scratch}/bin:${project.env.PATH}`;
  return project;
}

test("pawl pr pushes and opens a pull request, and later updates it", async () => {
  const project = hostedProject(planOf([{}, { title: "Ask @someone | `closes #1` $(id)" }]));
  await project.run(doTask, "--once", "--base", "origin/main", ...verify);
  const opened = await project.pawl("pr");

  expect([opened.exitCode, opened.stdout], opened.stderr).toEqual([0, url]);
  expect(project.lines("gh").at(-1)).toBe(
    "pr|create|--head|pawl/prd|--base|main|--title|Write file 1|--body-file|-|",
  );
  expect(project.read("../body")).toMatch(
    /1 of 2 tasks[^]*pending[^]*`test` \| 1 \|[^]*Cost: unknown/,
  );
  expect((await project.status()).pullRequest).toBe(url);

  await project.run(doTask);
  expect(JSON.parse((await project.pawl("pr", "--json")).stdout)).toMatchObject({
    result: "updated",
    url,
  });
  expect(project.lines("gh").at(-1)).toBe(`pr|edit|${url}|--body-file|-|`);
  expect(project.read("../body")).toContain("| `T2: Ask @someone \\| 'closes #1' $(id)` |");
  expect(project.git("-C", "../origin.git", "rev-parse", "pawl/prd")).toBe(
    project.git("rev-parse", "pawl/prd"),
  );
});

test("with nothing landed, or all of it merged, there is nothing to send", async () => {
  const project = hostedProject(planOf(1));
  await project.run("true", "--attempts", "1", ...verify);
  const nothing = { exitCode: 0, stderr: expect.stringContaining("Nothing to send") };
  expect(await project.pawl("pr")).toMatchObject(nothing);

  await project.run(doTask, "--attempts", "2");
  await project.pawl("merge");
  expect(await project.pawl("pr")).toMatchObject(nothing);
  expect(project.lines("gh")).toEqual([]);
});

test("what gh refuses is passed on", async () => {
  const project = hostedProject(planOf(1), "echo 'not logged in' >&2; exit 4");
  await project.run(doTask, ...verify);
  const { exitCode, stderr } = await project.pawl("pr");
  expect(exitCode).toBe(4);
  expect(stderr).toContain("gh failed: not logged in");
  expect((await project.status()).pullRequest).toBeNull();
});

test.each([
  ["a rung that was skipped", "touch broken", "`pawl resume` adds a task"],
  ["a person's commit", doTask, "Commit a fix on pawl/prd"],
])("a tip that is red after %s is not pushed", async (_, script, cure) => {
  const project = hostedProject(planOf(2));
  const when = script === doTask ? {} : { when: ["api/**"] };
  const ladder = [{ name: "api", run: "test ! -e broken", ...when }];
  project.write({ "pawl.config.json": JSON.stringify({ ladder }) });
  await project.run(script, "-n", "1");
  if (script === doTask) {
    project.git("switch", "-q", "pawl/prd");
    project.commit({ broken: "" });
    project.git("switch", "-q", "main");
  }

  const { exitCode, stderr } = await project.pawl("pr");
  expect([exitCode, stderr]).toEqual([4, expect.stringContaining(cure)]);
  expect(project.git("ls-remote", "origin", "pawl/prd")).toBe("");
  expect((await project.pawl("pr", "--no-verify")).stdout).toBe(url);
});

/** What `gh pr list` prints from now on. */
const listing = `[ "$2" = list ] && [ -e "$SCRATCH/list" ] && exec cat "$SCRATCH/list"`;

test("through gh, a branch that only starts with the same name keeps its pull request", async () => {
  const project = hostedProject(planOf(1), listing);
  await project.run(doTask, ...verify);
  const other = { url: `${url}0`, state: "OPEN", headRefName: "pawl/prd-2" };
  project.write({ "../list": JSON.stringify([other]) });
  expect((await project.pawl("pr")).stdout).toBe(url);
  expect(project.lines("gh").at(-1)).toMatch(/^pr\|create\|/);
});

test("through gh, what was squashed is not sent or listed again", async () => {
  const project = hostedProject(planOf(2), listing);
  await project.run(doTask, "--once", ...verify);
  const merged = { url, state: "MERGED", headRefOid: project.git("rev-parse", "pawl/prd") };
  project.write({ "../list": JSON.stringify([merged]) });
  expect((await project.pawl("pr")).stderr).toContain("Nothing to send");

  await project.run(doTask);
  await project.exits(0, "pr");
  expect(project.read("../body")).toMatch(/Merged earlier: 1 more[^]*T2: /);
  expect(project.read("../body")).not.toContain("T1: ");
});

test("a gh that will not give its token still opens the pull request, from a fork too", async () => {
  const project = hostedProject(planOf(1), '[ "$1" = auth ] && exit 1');
  // This ssh reaches no network: it runs git's command in the bare repository.
  project.write({ "../bin/ssh": '#!/bin/sh\nexec git receive-pack "$SCRATCH/origin.git"\n' });
  fs.chmodSync(path.join(project.scratch, "bin/ssh"), 0o755);
  await project.run(doTask, ...verify);
  project.git("remote", "set-url", "origin", "git@github.com:me/shop.git");
  project.git("remote", "add", "upstream", "https://github.com/acme/shop.git");
  expect((await project.exits(0, "pr")).stdout).toBe(url);
  expect(project.lines("gh").at(-1)).toContain("pr|create|--head|me:pawl/prd|");
});

test("with no forge and no gh, the branch is pushed and the cure is named", async () => {
  const project = hostedProject(planOf(1));
  fs.rmSync(path.join(project.scratch, "bin/gh"));
  await project.run(doTask, ...verify);
  const { stderr } = await project.exits(4, "pr");
  expect(stderr).toMatch(/The branch is pushed[^]*names no forge[^]*"forge": /);
  expect(project.git("ls-remote", "origin", "pawl/prd")).not.toBe("");
});
