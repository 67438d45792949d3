import { openForge } from "@pawl/forges";
import { describe, expect, test } from "vitest";
import { giteaWorld } from "./support/forges/gitea-world.ts";
import { githubWorld } from "./support/forges/github-world.ts";
import { gitlabWorld } from "./support/forges/gitlab-world.ts";
import { answerWith, loseAnswer, loseRequest, startProxy } from "./support/forges/proxy.ts";

const worlds = { gitea: giteaWorld, github: githubWorld, gitlab: gitlabWorld };
const wanted = { branch: "pawl/a", base: "main", title: "Add a", body: "It adds a." };
const creation = /^POST .*\/(pulls|merge_requests)$/;
const posting = /^POST .*\/(comments|notes)$/;

describe.each(Object.entries(worlds))("%s", (_, createWorld) => {
  async function setUp() {
    const world = await createWorld();
    const proxy = await startProxy(world.url);
    /** As a new process would, with no gh on its PATH. */
    const open = (
      remotes: Record<string, string> = { origin: world.repository },
      env = world.env,
    ) =>
      openForge({
        config: { url: proxy.url },
        remotes: Object.entries(remotes).map(([name, repository]) => ({
          name,
          url: `${proxy.url}/${repository}.git`,
        })),
        pushRemote: "origin",
        env: { ...env, PATH: "/nonexistent" },
      });
    const count = (request: RegExp) => proxy.requests.filter((line) => request.test(line)).length;
    return { world, proxy, open, count, forge: await open() };
  }

  async function withPullRequest() {
    const setting = await setUp();
    const head = await setting.world.branch(wanted.branch);
    const { number } = (await setting.forge.createPullRequest(wanted)).pullRequest;
    return { ...setting, head, number };
  }

  test("it is recognised, and says who may do what, or why it cannot", async () => {
    const { world, forge, proxy, open } = await setUp();
    const { bot, writer, reader } = world.logins;
    expect([forge.kind, await forge.me()]).toEqual([world.kind, bot]);
    expect(await forge.repository()).toMatchObject({
      source: world.repository,
      target: world.repository,
      targetRemote: "origin",
      parent: null,
      defaultBranch: "main",
      canPush: true,
    });
    const rights = () => Promise.all([writer, reader, "nobody"].map((it) => forge.canWrite(it)));
    expect(await rights()).toEqual([true, false, false]);
    proxy.requests.length = 0;
    await Promise.all([rights(), forge.me(), forge.repository()]);
    expect(proxy.requests).toEqual([]);

    const [variable] = Object.keys(world.env) as [string];
    await expect(open(undefined, {})).rejects.toMatchObject({ problem: "no-token" });
    await expect((await open(undefined, { [variable]: "wrong" })).me()).rejects.toMatchObject({
      problem: "denied",
      message: expect.stringContaining(variable),
    });
    await expect((await open({ origin: "no/such" })).repository()).rejects.toMatchObject({
      problem: "missing",
      message: expect.stringContaining("no repository no/such"),
    });
  });

  test("a pull request is opened once, and found only by its exact branch", async () => {
    const { world, forge, proxy, open, count } = await setUp();
    await world.branch("pawl/a-2");
    const head = await world.branch("pawl/a");
    await forge.createPullRequest({ ...wanted, branch: "pawl/a-2" });
    expect(await forge.findPullRequests("pawl/a")).toEqual([]);

    proxy.once(creation, loseRequest);
    await expect(forge.createPullRequest(wanted)).rejects.toMatchObject({ problem: "unreachable" });
    proxy.once(creation, loseAnswer);
    const { pullRequest, created } = await forge.createPullRequest({ ...wanted, draft: true });
    const { number } = pullRequest;
    expect({ ...pullRequest, created }).toMatchObject({
      ...wanted,
      head,
      created: true,
      state: "open",
      draft: true,
      author: world.logins.bot,
      mergeCommit: null,
      url: expect.stringMatching(/^http.*\/2$/),
    });
    const again = { created: false, pullRequest: { number } };
    expect(await (await open()).createPullRequest(wanted)).toMatchObject(again);
    expect(count(creation)).toBe(3);

    await forge.updatePullRequest(number, { title: "Better" });
    await forge.updatePullRequest(number, { body: "Longer." });
    const updated = { title: "Better", body: "Longer.", draft: true };
    expect(await forge.pullRequest(number)).toMatchObject(updated);

    await world.close(number);
    expect(await forge.createPullRequest(wanted)).toMatchObject(again);
    // Another process gets there between the look and the write.
    proxy.once(creation, (pass) => pass().then(pass));
    expect((await forge.createPullRequest({ ...wanted, after: number })).created).toBe(false);
    proxy.pageSize = 1;
    expect(await forge.findPullRequests("pawl/a")).toMatchObject([
      { state: "open" },
      { state: "closed", mergeCommit: null },
    ]);
  });

  test.each(["merge", "squash", "rebase"] as const)("a %s is known as merged", async (style) => {
    const { world, forge, number, head } = await withPullRequest();
    await world.merge(number, style);
    const merged = {
      number,
      state: "merged",
      head,
      mergeCommit: expect.stringMatching(/^\w{40}$/),
    };
    expect(await forge.pullRequest(number)).toMatchObject({ ...merged, branch: wanted.branch });
    expect(await forge.findPullRequests(wanted.branch)).toMatchObject([merged]);
  });

  test("a fork's pull request goes to its parent, if that is a remote", async () => {
    const { world, open, number, forge: direct } = await withPullRequest();
    const fork = await world.fork();
    const alone = await (await open({ origin: fork })).repository();
    expect(alone).toMatchObject({ target: fork, parent: world.repository });

    const forge = await open({ origin: fork, upstream: world.repository });
    expect(await forge.repository()).toMatchObject({
      source: fork,
      target: world.repository,
      targetRemote: "upstream",
    });
    expect(await forge.findPullRequests(wanted.branch)).toEqual([]);
    const head = await world.branch("pawl/b", fork);
    const { pullRequest } = await forge.createPullRequest({ ...wanted, branch: "pawl/b" });
    expect(pullRequest).toMatchObject({ number: number + 1, head });
    expect(await forge.findPullRequests("pawl/b")).toHaveLength(1);
    expect(await direct.findPullRequests("pawl/b")).toEqual([]);
  });

  test("labels and reviewers are added, whoever else is named", async () => {
    const { world, forge, number } = await withPullRequest();
    const { bot, writer } = world.logins;
    await forge.addLabels(number, ["pawl"]);
    await forge.addLabels(number, ["to review", "pawl"]);
    const owners = [`@${bot}`, "@nobody", "a@example.invalid", `@${writer}`, "@other/team"];
    expect(await forge.requestReviewers(number, owners)).toEqual([`@${writer}`]);
    expect(await forge.requestReviewers(number, [`@${world.team}`])).toEqual([`@${world.team}`]);
    const { labels, reviewers } = await world.look(number);
    expect([labels.toSorted(), reviewers]).toEqual([["pawl", "to review"], [writer]]);
  });

  test("feedback is read whole, and costs no more once it is known", async () => {
    const { world, forge, proxy, number } = await withPullRequest();
    const { bot, writer, reader } = world.logins;
    const cost = async (known: string[]) => {
      proxy.requests.length = 0;
      expect(await forge.feedback(number, new Set(known))).toEqual([]);
      return proxy.requests.length;
    };
    await forge.me();
    const whenEmpty = await cost([]);
    const lines = [1, 2, 3].map((line) => ({ file: "a.txt", line, text: `Line ${line}.` }));
    await world.review(number, "writer", "changes", "Mend it.", lines);
    await world.review(number, "reader", "none", "", [lines[0]!]);
    await world.review(number, "writer", "changes", "And this.", [lines[1]!]);
    await world.comment(number, "reader", "/pawl do more");
    await world.comment(number, "bot", "/pawl I lent you my token");
    await forge.comment(number, "answer", "Done.");

    const feedback = await forge.feedback(number);
    const inOrder = feedback.toSorted((one, other) => one.text.localeCompare(other.text));
    expect(inOrder).toMatchObject([
      { kind: "review", author: reader, text: "", lines: [lines[0]] },
      { kind: "comment", author: reader, text: "/pawl do more", lines: [] },
      { kind: "comment", author: bot, text: "/pawl I lent you my token" },
      { kind: "changes-requested", author: writer, text: "And this.", lines: [lines[1]] },
      { kind: "changes-requested", author: writer, text: "Mend it.", lines },
    ]);
    expect(feedback.every(({ at }) => at > Date.parse("2025"))).toBe(true);
    expect(await cost(feedback.map(({ id }) => id))).toBe(whenEmpty);
    proxy.pageSize = 2;
    expect(await forge.feedback(number)).toEqual(feedback);

    await world.review(number, "writer", "approval", "");
    expect((await forge.feedback(number)).map(({ kind }) => kind)).not.toContain(
      "changes-requested",
    );
  });

  test("a comment is posted once for its key, and another's marker counts for nothing", async () => {
    const { world, forge, proxy, open, number } = await withPullRequest();
    proxy.once(posting, loseAnswer);
    expect(await forge.comment(number, "one", "First.")).toEqual({ created: true });
    expect(await (await open()).comment(number, "one", "Again.")).toEqual({ created: false });
    const [first] = (await world.look(number)).comments as [string];
    expect(first).toMatch(/^<!--.*-->\s+First\.$/);

    // The marker of a key that is yet to be used, from a post that never arrives.
    let forged = "";
    proxy.once(posting, (_pass, { body }) => ((forged = JSON.parse(body).body), null));
    await expect(forge.comment(number, "two", "Forged.")).rejects.toThrow("Cannot reach");
    await world.comment(number, "reader", forged);
    proxy.pageSize = 1;
    proxy.once(posting, answerWith(429, { "retry-after": "0" }));
    await forge.editComment(number, "two", "Second.");
    await forge.editComment(number, "two", "Second, edited.");
    expect((await world.look(number)).comments).toEqual([
      first,
      forged,
      forged.replace("Forged.", "Second, edited."),
    ]);
    expect(await forge.feedback(number)).toMatchObject([{ text: forged }]);
  });

  test("CI gives each check's latest result, and auto-merge waits for it", async () => {
    const { world, forge, proxy, number, head } = await withPullRequest();
    expect(await forge.checks(head)).toEqual([]);
    await world.check(head, "lint", "pending");
    await world.check(head, "lint", "success");
    await world.check(head, "test", "failure", "Expected 1, got 2");
    await world.check(head, "web", "pending");
    proxy.pageSize = 1;
    const checks = (await forge.checks(head)).toSorted((a, b) => a.name.localeCompare(b.name));
    expect(checks).toMatchObject([
      { name: "lint", state: "passed" },
      { name: "test", state: "failed" },
      { name: "web", state: "pending" },
    ]);
    expect(await forge.checkLog(checks[1]!)).toBe("Expected 1, got 2");

    for (let times = 0; times < 2; times++)
      await expect
        .poll(() => forge.autoMerge(number, head), { timeout: 30_000 })
        .toEqual({ asked: true });
    expect((await forge.pullRequest(number)).state).toBe("open");

    const withdrawals: number[] = [];
    proxy.always = async (pass, { method }) => {
      const answer = await pass();
      if (method !== "GET" && answer.ok) withdrawals.push(answer.status);
      return answer;
    };
    for (let times = 0; times < 2; times++) await forge.cancelAutoMerge(number);
    expect(withdrawals).toHaveLength(1);
  });
});
