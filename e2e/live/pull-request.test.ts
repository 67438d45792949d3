import fs from "node:fs";
import { expect, test } from "vitest";
import { createProject, doTask, planOf, verify } from "../support/project.ts";
import { githubWorld } from "./support/forges/github-world.ts";
import { createRepository, createUser } from "./support/gitea.ts";

async function hostedProject(tasks: number) {
  const [owner, bot] = await Promise.all([createUser("owner"), createUser("bot")]);
  const repository = await createRepository(owner, { empty: true, writers: [bot] });
  const project = createProject({ "prd.json": planOf(tasks) });
  repository.connect(project, bot);
  project.git("push", "-q", "origin", "main");
  const send = async () => JSON.parse((await project.exits(0, "pr", "--json")).stdout);
  return { project, repository, bot, send };
}

test("on Gitea, a run's pull request is its own, and what was squashed is not sent again", async () => {
  const { project, repository, bot, send } = await hostedProject(3);
  await repository.commit("pawl/prd-2", { other: "" }, "main");
  const other = { head: "pawl/prd-2", base: "main", title: "Other", body: "Mine." };
  await repository.api("POST", "pulls", other, bot);

  await project.run(doTask, "--once", ...verify);
  const url = `${bot.url}/${repository.name}/pulls/2`;
  expect(await send()).toMatchObject({ result: "created", url });
  await project.run(doTask, "--once");
  expect(await send()).toMatchObject({ result: "updated", url });

  await repository.merge(2, "squash");
  expect(await send()).toMatchObject({ result: "nothing-to-send" });
  // The push moves the branch of the merged pull request, which must not be taken for merged.
  await project.run(doTask, "--push");
  expect(await send()).toMatchObject({ result: "created" });
  const listed = ({ body }: { body: string }) => body.match(/(?<=\| `)T\d|Mine/g);
  expect((await repository.pulls()).map(listed)).toEqual([["Mine"], ["T1", "T2"], ["T3"]]);
});

test("on Gitea, a fork's pull request goes upstream, and a token without rights is named", async () => {
  const { project, repository } = await hostedProject(1);
  const guest = await createUser("guest");
  project.git("remote", "rename", "origin", "upstream");
  (await repository.fork(guest)).connect(project, guest);
  await project.run(doTask, ...verify);

  project.env.GITEA_TOKEN = await guest.newToken(["read:repository", "read:user"]);
  const { stderr } = await project.exits(4, "pr");
  expect(stderr).toMatch(/does not let the token from GITEA_TOKEN[^]*write:repository/);
  expect(stderr).not.toContain(project.env.GITEA_TOKEN);

  project.env.GITEA_TOKEN = guest.token;
  await project.exits(0, "pr");
  // It is squashed with a commit that this checkout has never seen.
  const fork = `repos/${guest.login}/${repository.name.split("/")[1]}`;
  await guest.api("POST", `${fork}/contents/more`, { branch: "pawl/prd", content: "" });
  const head = async () => (await repository.api("GET", "pulls/1/commits")).length;
  await expect.poll(head, { timeout: 30_000 }).toBe(2);
  await repository.merge(1, "squash");
  expect((await project.exits(0, "pr")).stderr).toContain("Nothing to send");
  expect(await repository.pulls()).toMatchObject([{ user: { login: guest.login } }]);
});

test("on GitHub, being signed in to gh is enough", async () => {
  const world = await githubWorld();
  await world.branch("pawl/prd");
  const forge = { url: world.url, repo: world.repository };
  const project = createProject({
    "prd.json": planOf(1),
    "pawl.config.json": JSON.stringify({ forge }),
  });
  project.git("init", "-q", "--bare", "../origin.git");
  project.git("remote", "add", "origin", "../origin.git");
  const asked = `auth token --hostname ${new URL(world.url).host}`;
  project.write({
    "../bin/gh": `#!/bin/sh\n[ "$*" = "${asked}" ] && echo ${world.env.GH_TOKEN}\n`,
  });
  fs.chmodSync(`${project.scratch}/bin/gh`, 0o755);
  project.env.PATH = `${project.scratch}/bin:${project.env.PATH}`;
  await project.run(doTask, ...verify);
  expect((await project.exits(0, "pr", "--draft")).stderr).toContain("created its pull request");
  expect((await project.exits(0, "pr")).stderr).toContain("updated its pull request");

  // With no task left, the open one still has to be told.
  await project.exits(0, "undo", "T1", "--skip");
  expect((await project.exits(0, "pr")).stderr).toContain("updated its pull request");
});
