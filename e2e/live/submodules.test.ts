import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { createProject, doTask, planOf, verify, type Project } from "../support/project.ts";
import { snapshotCheckout } from "../support/snapshot.ts";

/** A project with `lib é`, which has `inner`. Their remotes are `lib` and `inner` in $SCRATCH. */
function withSubmodules(files: Record<string, string> = {}) {
  const project = createProject({ "prd.json": planOf(1), ...files });
  project.git("config", "--global", "protocol.file.allow", "always");
  for (const name of ["inner", "lib"]) project.git("init", "-q", "-b", "main", `../${name}`);
  commitTo(project, "inner", "one");
  project.git("-C", "../lib", "submodule", "add", "-q", "../inner");
  commitTo(project, "lib", "one");
  project.git("submodule", "add", "-q", "../lib", "lib é");
  project.git("submodule", "update", "-q", "--init", "--recursive");
  project.git("commit", "-qm", "Add lib");
  return project;
}

function commitTo(project: Project, remote: string, text: string) {
  project.write({ [`../${remote}/file.txt`]: `${text}\n` });
  project.git("-C", `../${remote}`, "add", "file.txt");
  project.git("-C", `../${remote}`, "commit", "-qm", text);
  return project.git("-C", `../${remote}`, "rev-parse", "HEAD");
}

const needsThem = ["--verify", "cat lib*/file.txt lib*/inner/file.txt"];

test("are pristine in every attempt, from the user's clones, and edits in them fail aloud", async () => {
  const project = withSubmodules({ ".gitignore": "*.local\n" });
  for (const name of ["lib", "inner"]) {
    fs.rmSync(path.join(project.scratch, name), { recursive: true });
  }
  const usersSide = () => [
    snapshotCheckout(project),
    fs.readdirSync(path.join(project.dir, ".git/modules"), { recursive: true }),
  ];
  const before = usersSide();
  const { exitCode, stderr } = await project.run(
    `echo $(find lib* -name .git -prune -o -print | sort; cat lib*/file.txt lib*/inner/file.txt; git status -s; git -C lib* log --format=%s) >> "$SCRATCH/found"
    ${doTask}; cd lib*
    case $PAWL_ATTEMPT in
      1) echo mine > inner/file.txt; echo new > new.txt ;;
      2) echo mine > file.txt; git commit -qam Mine; git update-ref refs/remotes/origin/main HEAD ;;
      3) rm -rf inner; ln -s "$SCRATCH"/project/lib*/inner inner ;;
      4) cd ..; rm -rf lib*; ln -s "$SCRATCH"/project/lib* .; exit 1 ;;
      5) touch helper.local ;;
    esac`,
    "--verify",
    "cat lib*/inner/file.txt && ! ls lib*/helper.local",
    "--attempts",
    "5",
  );

  expect(exitCode, stderr).toBe(0);
  const pristine =
    "lib é lib é/.gitmodules lib é/file.txt lib é/inner lib é/inner/file.txt one one one";
  expect(project.lines("found")).toEqual(Array(5).fill(pristine));
  expect(project.prompt("T1", 2)).toContain("cannot land: lib é/inner/file.txt, lib é/new.txt");
  expect(project.prompt("T1", 3)).toContain("cannot land: lib é, lib é/file.txt");
  const kept = /edited files are kept in (.+)\./.exec(stderr)[1];
  expect(project.read(`${kept}/lib é/inner/file.txt`)).toBe("mine\n");
  expect(project.git("diff", "--name-only", "main", "pawl/prd", "--", "lib é")).toBe("");
  expect(usersSide()).toEqual(before);
});

test("a pointer to a commit that the remote has lands, and is what the rungs see", async () => {
  const project = withSubmodules();
  commitTo(project, "inner", "two");
  project.git("-C", "../lib", "submodule", "update", "-q", "--remote");
  project.git("-C", "../lib", "add", "inner");
  const newer = commitTo(project, "lib", "two");
  const { exitCode, stderr } = await project.run(
    'git submodule update --remote && git submodule add "$SCRATCH/inner" added',
    "--verify",
    'echo $(cat lib*/file.txt lib*/inner/file.txt added/file.txt) >> "$SCRATCH/seen"',
    "--once",
  );
  expect(exitCode, stderr).toBe(0);
  expect(project.git("rev-parse", "pawl/prd:lib é")).toBe(newer);
  expect(project.git("ls-tree", "pawl/prd", "added")).toMatch(/^160000/);
  expect(project.lines("seen")).toEqual(["one one", "two two two"]);
});

test("one can be removed, or made a plain folder", async () => {
  const project = withSubmodules();
  project.git("submodule", "add", "-q", "../inner", "plain");
  project.git("commit", "-qm", "Add another");
  const agent = "git rm -q lib*; git rm -q --cached plain; rm -rf plain/.git .gitmodules";
  const { exitCode, stderr } = await project.run(agent, ...verify, "--once");
  expect(exitCode, stderr).toBe(0);
  expect(project.filesOn()).toEqual([
    "README.md",
    "agent-progress.txt",
    "plain/file.txt",
    "prd.json",
  ]);
});

test("setup's outputs in one are kept, and a rung that edits one has verified nothing", async () => {
  const setup = [{ run: 'touch "lib é/built"; echo ran >> "$SCRATCH/setup"', when: ["README.md"] }];
  const project = withSubmodules({ "pawl.config.json": JSON.stringify({ setup }) });
  const rung = 'ls lib*/built && if [ -e T1.txt ]; then echo x > "lib é/inner/file.txt"; fi';
  const { stderr } = await project.run(doTask, "--verify", rung, "--once");
  expect(stderr).toContain("edited tracked files");
  expect((await project.status()).tasks[0].notes[0]).toContain("lib é/inner/file.txt");
  expect(project.lines("setup")).toEqual(["ran"]);
});

test("one that the user never cloned is fetched, refused if it cannot be, or left empty", async () => {
  const project = withSubmodules();
  project.git("clone", "-q", project.dir, "../clone");
  const run = (...args: string[]) => project.run(doTask, "-C", "../clone", ...args);
  const config = project.read("../clone/.git/config");

  project.git("config", "--global", "protocol.file.allow", "user");
  const refused = await run(...needsThem);
  expect(refused.exitCode).toBe(4);
  expect(refused.stderr).toContain("git submodule update --init");
  expect(project.calls()).toEqual([]);

  project.git("config", "--global", "protocol.file.allow", "always");
  const fetched = await run(...needsThem);
  expect(fetched.exitCode, fetched.stderr).toBe(0);
  expect(project.read("../clone/.git/config")).toBe(config);

  project.git("-C", "../clone", "config", "submodule.lib é.update", "none");
  project.write({ "../clone/prd.json": planOf(2) });
  const empty = await run("--verify", 'test -d "lib é" -a -z "$(ls -A lib*)"');
  expect(empty.exitCode, empty.stderr).toBe(0);
  expect(project.calls()).toEqual(["T1/1", "T2/1"]);
});
