import { openForge, verifyWebhook } from "@pawl/forges";
import { expect, test } from "vitest";
import { serve, type Call } from "./support/forges/loopback.ts";
import { createRepository, createUser } from "./support/gitea.ts";

async function setUp() {
  const [owner, bot] = await Promise.all([createUser("owner"), createUser("bot")]);
  const repository = await createRepository(owner, { writers: [bot] });
  const remotes = [{ name: "origin", url: repository.cloneUrl }];
  const forge = await openForge({ remotes, pushRemote: "origin", env: { GITEA_TOKEN: bot.token } });
  return { owner, repository, forge };
}

test("on a person's repository, a collaborator's token can tell who else may write", async () => {
  const { owner, repository, forge } = await setUp();
  const [writer, reader] = await Promise.all([createUser("writer"), createUser("reader")]);
  await repository.admit(writer, "write");
  await repository.admit(reader, "read");
  const rights = [owner, writer, reader].map(({ login }) => forge.canWrite(login));
  expect(await Promise.all(rights)).toEqual([true, true, false]);
});

test("a real delivery is verified, and names the forge's repository", async () => {
  const { repository, forge } = await setUp();
  const calls: Call[] = [];
  const url = await serve((call) => (calls.push(call), new Response()));
  const config = { url, content_type: "json", secret: "hush" };
  await repository.api("POST", "hooks", {
    type: "gitea",
    active: true,
    events: ["issues"],
    config,
  });
  await repository.api("POST", "issues", { title: "Grüße" });
  await expect.poll(() => calls.length, { timeout: 30_000 }).toBe(1);

  const [{ headers, body }] = calls as [Call];
  const { target: name, url: page } = await forge.repository();
  expect(verifyWebhook({ header: (key) => headers[key], body: Buffer.from(body) }, "hush")).toEqual(
    {
      kind: "gitea",
      repository: { name, url: page },
    },
  );
});
