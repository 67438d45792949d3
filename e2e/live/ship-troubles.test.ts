import { expect, test } from "vitest";
import { answerWith, loseRequest } from "./support/forges/proxy.ts";
import { shippingProject } from "./support/shipping.ts";

test("each trouble with the forge gives its cause and cure, costs no attempt, and is got over", async () => {
  const { project, repository, owner, bot, ship, agent, behindProxy } = await shippingProject([
    "echo 1 > a/1",
  ]);
  await project.exits(0, "run");
  const proxy = await behindProxy();
  const isHeldUp = async (cause: RegExp, cure: RegExp) => {
    const { stderr } = await project.exits(4, "ship");
    const { stdout } = await project.exits(0, "status");
    for (const said of [stderr, stdout.split("Shipping is held up.")[1]])
      for (const part of [cause, cure]) expect(said?.replaceAll(/\s+/g, " ")).toMatch(part);
  };
  const withToken = async (token: string | undefined, cause: RegExp, cure: RegExp) => {
    project.env.GITEA_TOKEN = token;
    await isHeldUp(cause, cure);
    project.env.GITEA_TOKEN = bot.token;
  };
  const readOnly = await bot.newToken(["read:repository", "read:issue", "read:user"]);
  const origin = project.git("remote", "get-url", "origin");

  await withToken(undefined, /no token for 127/, /set GITEA_TOKEN/);
  await withToken("0".repeat(40), /does not accept the token/, /Replace it/);

  project.git("remote", "set-url", "origin", origin.replace("/shop-", "/gone-"));
  await isHeldUp(/has no repository \S+gone-/, /correct the remote/);
  project.git("remote", "set-url", "origin", origin);

  proxy.always = loseRequest;
  await isHeldUp(/Cannot reach/, /Check the network/);
  proxy.always = answerWith(429, { "retry-after": "3600" });
  await isHeldUp(/rate limit/, /Wait until then/);
  proxy.always = (pass, call) => (call.url.pathname.includes(".git/") ? null : pass());
  await isHeldUp(/Could not fetch main from origin/, /The next pass carries on/);
  proxy.always = null;

  await repository.api("POST", "branch_protections", { rule_name: "pawl/*" });
  await isHeldUp(/Could not push pawl\/prd-a-.*protected branch/, /let Pawl's user push/);
  await repository.api("DELETE", `branch_protections/${encodeURIComponent("pawl/*")}`);

  await withToken(readOnly, /does not let the token .* POST \S+pulls/, /write:repository/);
  expect(await repository.pulls()).toEqual([]);
  expect(await ship()).toEqual(["T1 open"]);
  expect((await project.status()).shipProblem).toBeNull();

  // The same in the middle of a revision, when an agent has been paid.
  agent("T1-r1", "echo one > a/1");
  await repository.comment(1, owner, "/pawl spell it out");
  proxy.once(/git-receive-pack/, answerWith(503));
  await isHeldUp(/Could not push .*503/, /The next pass carries on/);
  proxy.once(/POST .*comments/, answerWith(429, { "retry-after": "3600" }));
  await isHeldUp(/rate limit/, /Wait until then/);
  await withToken(readOnly, /does not let the token .* POST \S+comments/, /write:issue/);
  expect(await ship()).toEqual(["T1+T1-r1 open"]);

  const { shipProblem, slices } = await project.status();
  expect([shipProblem, slices[0].rounds, project.calls()]).toEqual([null, 1, ["T1/1", "T1-r1/1"]]);
  expect([(await repository.pulls()).length, await repository.comments(1)]).toEqual([
    1,
    ["/pawl spell it out", expect.stringContaining("Revised in")],
  ]);
});
