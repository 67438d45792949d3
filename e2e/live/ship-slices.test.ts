import { expect, test } from "vitest";
import { shippingProject } from "./support/shipping.ts";

test("a slice that fails alone waits, two that only pass together become one, and an idle pass climbs nothing", async () => {
  const { project, repository, ship, merge, headOf, fetched, climbs } = await shippingProject([
    "echo 1 > a/1",
    "echo needs a/1 > b/2",
    "echo 3 > c/3",
    "echo needs c/3 > d/4",
    "echo needs d/4 > c/5",
  ]);
  await project.exits(0, "run");
  const before = climbs();
  expect(await ship("--dry-run")).toEqual([
    "T1 waiting",
    "T2 waiting",
    "T3+T5 waiting",
    "T4 waiting",
  ]);
  expect([climbs(), await repository.pulls(), (await project.status()).slices]).toEqual([
    before,
    [],
    [],
  ]);

  const first = ["T1 open", "T2 waiting for T1", "T3+T4+T5 open"];
  expect(await ship()).toEqual(first);
  const range = `${fetched("main")}..${headOf("T3")}`;
  expect(project.landed(range)).toEqual(["T3", "T4", "T5"]);
  expect(project.git("diff", "--name-only", range)).toBe("c/3\nc/5\nd/4");
  const climbed = climbs();
  expect([await ship(), climbs()]).toEqual([first, climbed]);

  await merge("T1");
  expect(await ship()).toEqual(["T1 merged", "T2 open", "T3+T4+T5 open"]);
  expect(project.git("rev-parse", `${headOf("T2")}^`)).toBe(fetched("main"));
  const { state, tasks } = await project.status();
  expect([state, tasks[0].shipping, tasks[1].shipping]).toEqual([
    "complete",
    "shipped",
    "in-review",
  ]);
});

test("the search for what a slice needs follows an edit through a later rename", async () => {
  const { project, ship } = await shippingProject(
    ["sed -i /^not/d a/f", "mv a/f b/f", "echo 3 > c/3", "echo five >> b/f"],
    {
      files: { "a/f": "not c/3\none\ntwo\nthree\nfour\n" },
      config: { ship: { by: "task", auto: false } },
    },
  );
  await project.exits(0, "run");
  expect(await ship()).toContain("T3 waiting for T1");
});

test("later work on the same lines neither conflicts with a squashed slice nor is undone by it", async () => {
  const { project, ship, merge, fetched } = await shippingProject(
    [
      "sed -i s/one/ONE/ list; echo shim >> other",
      "sed -i s/ONE/UNO/ list; sed -i /shim/d other",
      "sed -i s/UNO/EINS/ list",
    ],
    { files: { list: "one\ntwo\n", other: "x\n" }, config: { ship: { by: "task", auto: false } } },
  );
  await project.exits(1, "run", "--once");
  expect(await ship()).toEqual(["T1 open"]);
  await project.exits(0, "run");
  expect(await ship()).toEqual(["T1 open", "T2 waiting for T1", "T3 waiting for T1 for T2"]);
  await merge("T1");
  expect(await ship()).toEqual(["T1 merged", "T2 open", "T3 waiting for T2"]);
  expect([project.show("list"), project.show("other")]).toEqual(["EINS\ntwo\n", "x\n"]);

  // This sync comes before Pawl has heard of the merge.
  await merge("T2", "rebase");
  await project.exits(0, "sync");
  expect(await ship()).toEqual(["T1 merged", "T2 merged", "T3 open"]);
  await merge("T3", "merge");
  await ship();
  expect(project.git("diff", "--name-only", fetched("main"), "pawl/prd")).toBe(
    "agent-progress.txt\nprd.json",
  );
  expect(project.calls()).toEqual(["T1/1", "T2/1", "T3/1"]);
});

test("when the base conflicts, one task resolves it, and a person's commits are never forced over", async () => {
  const { project, repository, ship, agent, headOf, sliceOf, fetched, merge } =
    await shippingProject(["echo ours > a/f", "echo ours > b/f"], {
      files: { "a/f": "old\n", "b/f": "old\n" },
    });
  await project.exits(0, "run");
  await ship();
  const theirs = await repository.commit(sliceOf("T2").branch, { "b/note": "by hand\n" });
  expect(await ship()).toEqual(["T1 open", "T2+added-1 open"]);
  expect([project.show("b/note"), headOf("T2")]).toEqual(["by hand\n", theirs]);

  await repository.commit("main", { "a/f": "base\n", "b/f": "base\n" });
  agent("sync-1", "echo both > a/f; echo both > b/f; echo adapted > c/extra");
  expect(await ship()).toEqual(["T1 open", "T2+added-1 open", "sync-1 open"]);
  expect(project.git("rev-parse", `${headOf("T1")}^`)).toBe(fetched("main"));
  expect(project.git("rev-parse", `${headOf("T2")}^`)).toBe(theirs);
  for (const task of ["T1", "T2", "sync-1"]) await merge(task);
  await ship();
  const base = fetched("main");
  expect(["a/f", "b/f", "b/note", "c/extra"].map((file) => project.show(file, base)).join("")).toBe(
    "both\nboth\nby hand\nadapted\n",
  );
  expect([project.calls(), (await project.status()).state]).toEqual([
    ["T1/1", "T2/1", "sync-1/1"],
    "complete",
  ]);
});

test("a slice that turns red when another is merged takes along what it needs", async () => {
  const { project, ship, merge, headOf } = await shippingProject(
    ["echo needs c/old > a/1", "echo 2 > d/2; echo fine > a/1", "rm c/old"],
    { files: { "c/old": "old\n" }, config: { ship: { by: "task", auto: false } } },
  );
  await project.exits(0, "run");
  expect(await ship()).toEqual(["T1 open", "T2 waiting for T1", "T3 open"]);
  await merge("T3");
  expect(await ship()).toEqual(["T1+T2 open", "T3 merged"]);
  expect(project.show("a/1", headOf("T1"))).toBe("fine\n");
});

test("a closed slice stays closed, and undo and revise go on from there", async () => {
  const { project, repository, ship, agent, numberOf, headOf, fetched, merge } =
    await shippingProject([
      "echo 1 > a/1",
      "echo 2 > a/2",
      "echo needs a/1 > b/3",
      "echo 4 > c/4",
      "echo 5 > d/5",
    ]);
  await project.exits(0, "run");
  await project.exits(0, "undo", "T5", "--skip");
  await ship();
  await repository.close(numberOf("T1"));
  await merge("T4");
  expect(await ship()).toEqual(["T1+T2 closed", "T3 waiting for T1+T2", "T4 merged"]);
  expect((await project.exits(0, "status")).stdout).toMatch(/T1 +rejected[^]*T4 +shipped/);

  await project.exits(0, "undo", "T2", "--skip");
  await project.exits(0, "undo", "T4", "--skip");
  agent("T1-r1", "echo better > a/1");
  await project.exits(0, "revise", "T1", "Do it better");
  await project.exits(0, "run");
  const [, waiting, , ...fresh] = await ship();
  expect([waiting, ...fresh]).toEqual(["T3 waiting for T1+T1-r1", "open", "T1+T1-r1 open"]);
  expect(project.git("diff", "--name-only", fetched("main"), headOf("T1-r1"))).toBe("a/1");
  const pulls = await repository.pulls();
  expect(pulls.map(({ state }) => state)).toEqual(["closed", "closed", "open", "open"]);
  expect(project.git("diff", "--name-status", fetched("main"), fetched(pulls[3].head.ref))).toBe(
    "D\tc/4",
  );
});

test("owners are asked, places are capped, and unpushed commits of the base stay at home", async () => {
  const { project, repository, owner, ship, headOf, fetched } = await shippingProject(
    ["echo 1 > a/1", "echo 2 > b/2", "echo 3 > a/3", "echo 4 > a/4", "echo more >> c/private"],
    {
      tasks: [{ title: "Ask @someone to close #1" }],
      config: { ship: { labels: ["pawl"], auto: false } },
    },
  );
  project.commit({ ".github/CODEOWNERS": `/a/ @${owner.login}\n/c/ @nobody\n` });
  project.git("push", "-q", "origin", "main");
  project.commit({ "c/private": "not yet\n" });
  await project.exits(0, "run");

  const capped = await ship("--max-files", "2", "--max-open", "2");
  expect(capped).toEqual(["T1+T3 open", "T2 open", "T4 waiting", "T5 waiting"]);
  expect(await ship()).toEqual(capped);
  expect(project.git("diff", "--name-only", fetched("main"), headOf("T1"))).toBe("a/1\na/3");
  const [pull] = await repository.pulls();
  expect(pull).toMatchObject({
    labels: [{ name: "pawl" }],
    requested_reviewers: [{ login: owner.login }],
  });
  expect(pull.body).toMatch(/it has passed `check`[^]*T3: Write file 3/);
  expect(pull.title + pull.body).not.toMatch(/@someone|#1/);

  expect((await ship("--max-open", "9")).slice(2)).toEqual(["T4 open", "T5 blocked"]);
  project.git("push", "-q", "origin", "main");
  expect((await ship()).at(-1)).toBe("T5 open");
});

test("under the ratchet a slice may have the failures of the base that it is cut from, and no more", async () => {
  const lint = `git rev-parse HEAD^{tree} >> "$SCRATCH/climbs"
bad=$(git grep -l '^bad'; git grep -l '^wants' | while read f; do test -e $(cut -c7- $f) || echo $f; done)
for f in $bad; do echo "$f(1,1): error TS2304: Cannot find name 'x'."; done; test -z "$bad"`;
  const { project, repository, ship, climbs } = await shippingProject(
    [
      "echo good > a/1.ts",
      "echo wants c/new.ts > b/2.ts; echo > c/new.ts",
      "echo wants c/new.ts > d/3.ts",
    ],
    {
      files: { "lint.sh": lint, "a/1.ts": "bad\n", "a/old.ts": "bad\n" },
      config: { ratchet: true, ladder: [{ name: "types", run: "sh lint.sh" }] },
    },
  );
  await project.exits(0, "run");
  await repository.commit("main", { "theirs.ts": "bad\n" });
  const before = climbs();
  expect(await ship()).toEqual(["T1 open", "T2 open", "T3 waiting for T2"]);
  // The base is climbed once for all three.
  const base = project.git("rev-parse", "origin/main^{tree}");
  expect(
    project
      .lines("climbs")
      .slice(before)
      .filter((tree) => tree === base),
  ).toHaveLength(1);
});
