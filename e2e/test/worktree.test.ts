import { expect, test } from "vitest";
import { createProject, doTask, planOf, verify } from "../support/project.ts";

test("captures whatever shape the change has, as one commit", async () => {
  const project = createProject({
    "prd.json": planOf(1),
    "gone.txt": "old\n",
    "was-file": "old\n",
    "was-folder/inner.txt": "old\n",
    "hidden.txt": "old\n",
    "tool.sh": "true\n",
  });
  const { exitCode, stderr } = await project.run(
    `set -e
    git switch -qc agents-own
    echo new > committed.txt; git add -A; git commit -qm "The agent's own"
    rm -r gone.txt was-file was-folder
    mkdir was-file; echo new > was-file/inner.txt; echo new > was-folder
    git update-index --assume-unchanged hidden.txt; echo new > hidden.txt
    chmod +x tool.sh; ln -s tool.sh link; echo new > "naïve name.txt"
    git init -q app; echo new > app/main.js; git -C app add .; git -C app commit -qm Scaffold
    git init -q app/lib; echo new > app/lib/lib.js
    mkdir node_modules; echo new > node_modules/package.js`,
    ...verify,
  );

  expect(exitCode, stderr).toBe(0);
  expect(project.git("rev-list", "--count", "main..pawl/prd")).toBe("1");
  const listing = ["-c", "core.quotePath=false", "ls-tree", "-r", "--format=%(objectmode) %(path)"];
  expect(project.git(...listing, "pawl/prd").split("\n")).toEqual([
    "100644 README.md",
    "100644 agent-progress.txt",
    "100644 app/lib/lib.js",
    "100644 app/main.js",
    "100644 committed.txt",
    "100644 hidden.txt",
    "120000 link",
    "100644 naïve name.txt",
    "100644 prd.json",
    "100755 tool.sh",
    "100644 was-file/inner.txt",
    "100644 was-folder",
  ]);
  expect(project.show("hidden.txt")).toBe("new\n");
});

test("every attempt starts pristine, in the same pooled worktree", async () => {
  const project = createProject({
    "prd.json": planOf(1),
    ".gitignore": "*.local\n",
    "src/main.js": "old\n",
  });
  const { exitCode, stderr } = await project.run(
    `echo $(pwd; find . ! -path './.git/*' | sort; cat README.md; git status -sb; git rev-parse HEAD) >> "$SCRATCH/found"
    case $PAWL_ATTEMPT in
      1) touch broken x.local; mkdir empty; echo more >> README.md; git add -A; git commit -qm Mine ;;
      2) touch broken; git init -q src; rm .git ;;
      3) mkdir -p locked/in; touch broken locked/in/file; chmod 555 locked/in locked src ;;
      4) rm -rf "$PWD"; exit 1 ;;
      5) rm -r src; ln -s "$SCRATCH/project" src; exit 1 ;;
      *) ${doTask} ;;
    esac`,
    ...verify,
    "--attempts",
    "6",
  );
  expect(exitCode, stderr).toBe(0);
  const [first, ...rest] = project.lines("found");
  expect(first.startsWith(project.home)).toBe(true);
  expect(rest).toEqual([first, first, first, first, first]);
  // The link led to the user's repository, which is not one to dissolve.
  expect(project.landed()).toEqual(["T1"]);
});

test("an ignored file cannot help a rung", async () => {
  const project = createProject({
    "prd.json": planOf([{ verify: ["test -e helper.local || test -e node_modules/helper"] }]),
    ".gitignore": "*.local\n",
  });
  const agent = `${doTask}; mkdir -p node_modules; touch helper.local node_modules/helper`;
  expect((await project.run(agent, ...verify, "--attempts", "1")).exitCode).toBe(2);
  expect(project.landed()).toEqual([]);
});

test("an agent that commits on the run branch lands nothing by that", async () => {
  const project = createProject({ "prd.json": planOf(1) });
  const { exitCode, stderr } = await project.run(
    `git switch -q pawl/prd; ${doTask}; [ $PAWL_ATTEMPT != 1 ] || touch broken
    git add -A; git commit -qm "The agent's own"; git commit -q --allow-empty -m Another
    [ $PAWL_ATTEMPT = 1 ] || git switch -q --detach`,
    ...verify,
  );
  expect(exitCode, stderr).toBe(0);
  expect(project.git("log", "--format=%s", "main..pawl/prd")).toBe("T1: Write file 1");
  expect(project.calls()).toEqual(["T1/1", "T1/2"]);
});
