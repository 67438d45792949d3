import { expect, test } from "vitest";
import { shippingProject } from "./support/shipping.ts";

const patient = { timeout: 60_000, interval: 200 };

test("from a fork, slices are cut from the parent and followed there", async () => {
  const { project, repository, owner, stranger, ship, agent, merge, sliceOf, fetched } =
    await shippingProject(["echo 1 > a/1", "echo needs a/1 > b/2"]);
  const fork = await repository.fork(stranger);
  project.git("remote", "rename", "origin", "upstream");
  fork.connect(project, stranger);
  await project.exits(0, "run");
  const ahead = await repository.commit("main", { theirs: "only in the parent\n" });
  expect(await ship()).toEqual(["T1 open", "T2 waiting for T1"]);
  expect(project.git("rev-parse", `${fetched("refs/pull/1/head")}^`)).toBe(ahead);

  agent("T1-r1", "echo one > a/1");
  await repository.review(1, owner, "changes", "Spell it out");
  expect(await ship()).toEqual(["T1+T1-r1 open", "T2 waiting for T1+T1-r1"]);
  expect(await repository.comments(1)).toEqual([expect.stringContaining("Revised in")]);
  await expect.poll(() => project.show("a/1", fetched("refs/pull/1/head")), patient).toBe("one\n");
  await merge("T1");
  expect(await ship()).toEqual(["T1+T1-r1 merged", "T2 open"]);

  const heads = (await repository.pulls()).map(({ head }) => [head.repo.full_name, head.label]);
  expect(heads).toEqual(["T1", "T2"].map((task) => [fork.name, sliceOf(task).branch]));
  expect(await repository.api("GET", "branches")).toMatchObject([{ name: "main" }]);
  expect(await fork.pulls()).toEqual([]);
});

test("a draft stays one through a revision, and is followed when a person has merged it", async () => {
  const { project, repository, owner, ship, agent, merge } = await shippingProject(
    ["echo 1 > a/1"],
    { config: { ship: { draft: true, auto: false } } },
  );
  await project.exits(0, "run");
  await ship();
  agent("T1-r1", "echo one > a/1");
  await repository.comment(1, owner, "/pawl spell it out");
  expect(await ship()).toEqual(["T1+T1-r1 open"]);
  expect(await repository.pulls()).toMatchObject([{ draft: true, title: "WIP: T1: Write file 1" }]);
  await repository.api("PATCH", "pulls/1", { title: "Write file 1" });
  await merge("T1");
  expect(await ship()).toEqual(["T1+T1-r1 merged"]);
});

test("with autoMerge the forge merges when its own rules are met, after a revision too, but not what is blocked or undone", async () => {
  const { project, repository, owner, bot, agent, headOf, fetched, ship } = await shippingProject(
    ["echo 1 > a/1", "echo 2 > b/2", "echo 3 > c/3", "echo 4 > d/4"],
    { config: { ship: { autoMerge: true, auto: false } } },
  );
  await repository.api("POST", "branch_protections", {
    rule_name: "main",
    enable_status_check: true,
    status_check_contexts: ["ci"],
  });
  const merged = async () => (await repository.pulls()).map((pull) => pull.merged);
  await project.exits(0, "run");
  expect(await ship()).toEqual(["T1 open", "T2 open", "T3 open", "T4 open"]);
  await project.exits(0, "undo", "T3", "--skip");
  agent("T4-r1", "echo '<promise>BLOCKED: No key</promise>'");
  await repository.comment(4, owner, "/pawl sign it");
  agent("T2-r1", "echo two > b/2");
  await repository.comment(2, owner, "/pawl spell it out");
  const rest = ["T3 closed", "T4 blocked"];
  expect(await ship()).toEqual(["T1 open", "T2+T2-r1 open", ...rest]);
  expect(await merged()).toEqual([false, false, false, false]);
  for (const number of [3, 4]) {
    const events = await repository.api("GET", `issues/${number}/timeline`);
    expect(events.findLast(({ type }) => type.includes("scheduled_merge"))).toMatchObject({
      type: "pull_cancel_scheduled_merge",
      user: { login: bot.login },
    });
  }

  await repository.status(headOf("T1"), "ci", "success");
  await expect.poll(merged, patient).toEqual([true, false, false, false]);
  await repository.status(headOf("T2"), "ci", "success");
  // Gitea takes no request to merge while it checks a new head, so that may need another pass.
  await expect.poll(() => ship(), patient).toEqual(["T1 merged", "T2+T2-r1 merged", ...rest]);
  expect(project.show("b/2", fetched("main"))).toBe("two\n");
});

test("a pass with nothing new climbs nothing, and its requests go by maxOpen alone", async () => {
  const scripts = Array.from({ length: 12 }, (_, index) => `echo ${index} > a/${index}`);
  const world = await shippingProject(scripts, {
    config: { ship: { by: "task", maxOpen: 2, auto: false } },
  });
  const { project, repository, owner, ship, agent, merge, numberOf, climbs } = world;
  const proxy = await world.behindProxy();
  const idle = async () => {
    const settled = await ship();
    const [requests, climbed] = [proxy.requests.length, climbs()];
    expect([await ship(), climbs()]).toEqual([settled, climbed]);
    return proxy.requests.length - requests;
  };
  await project.exits(1, "run", "-n", "2");
  const few = await idle();

  await project.exits(0, "run");
  for (const tasks of [
    ["T1", "T2"],
    ["T3", "T4"],
  ]) {
    for (const task of tasks) await merge(task);
    await ship();
  }
  agent("T5-r1", "echo five > a/4");
  const lines = [{ file: "a/4", line: 1, text: "Here" }];
  for (const verdict of ["none", "none", "changes"] as const)
    await repository.review(numberOf("T5"), owner, verdict, "Spell it out", lines);
  await repository.comment(numberOf("T6"), owner, "Looks fine.");
  expect((await ship()).slice(3, 7)).toEqual([
    "T4 merged",
    "T5+T5-r1 open",
    "T6 open",
    "T7 waiting",
  ]);
  expect(await idle()).toBe(few);

  await ship("--max-open", "4");
  // The pull request, its comments, its reviews and its checks.
  expect(await idle()).toBe(few + 2 * 4);
});
