import { randomBytes } from "node:crypto";
import { createRepository, createUser, type GiteaRepository } from "../gitea.ts";
import type { World } from "./world.ts";

/** An organisation with a team that writes and one that reads, which is the hard case for telling them apart. */
export async function createPeople() {
  const [owner, bot, writer, reader] = await Promise.all(
    ["owner", "bot", "writer", "reader"].map(createUser),
  );
  const organisation = `acme-${randomBytes(3).toString("hex")}`;
  await owner!.api("POST", "orgs", { username: organisation });
  for (const [name, permission, members] of [
    ["core", "write", [bot!, writer!]],
    ["guests", "read", [reader!]],
  ] as const) {
    const { id } = await owner!.api("POST", `orgs/${organisation}/teams`, {
      name,
      permission,
      includes_all_repositories: true,
      units: ["repo.code", "repo.issues", "repo.pulls"],
    });
    for (const { login } of members) await owner!.api("PUT", `teams/${id}/members/${login}`);
  }
  return { owner: owner!, organisation, users: { bot: bot!, writer: writer!, reader: reader! } };
}

let people: ReturnType<typeof createPeople> | undefined;

export async function giteaWorld(): Promise<World> {
  const { owner, organisation, users } = await (people ??= createPeople());
  const repository = await createRepository(owner, { organisation });
  let fork: GiteaRepository;
  return {
    kind: "gitea",
    url: owner.url,
    env: { GITEA_TOKEN: users.bot.token },
    repository: repository.name,
    logins: { bot: users.bot.login, writer: users.writer.login, reader: users.reader.login },
    team: `${organisation}/core`,
    fork: async () => (fork = await repository.fork(users.bot)).name,
    branch: (name, where) =>
      (where ? fork : repository).commit(name, { "a.txt": `${name}\nb\nc\n` }, "main"),
    comment: (number, role, text) => repository.comment(number, users[role], text),
    review: (number, role, ...rest) => repository.review(number, users[role], ...rest),
    check: (...args) => repository.status(...args),
    merge: (number, style) => repository.merge(number, style, { deleteBranch: true }),
    close: (number) => repository.close(number),
    async look(number) {
      const pull = await repository.api("GET", `pulls/${number}`);
      return {
        labels: pull.labels.map(({ name }: { name: string }) => name),
        reviewers: (pull.requested_reviewers ?? []).map(({ login }: { login: string }) => login),
        comments: await repository.comments(number),
      };
    },
  };
}
