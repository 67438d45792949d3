import { setTimeout as sleep } from "node:timers/promises";
import { createPeople } from "../forges/gitea-world.ts";
import { createRepository, createUser } from "../gitea.ts";
import { byLabel, type TrackerWorld } from "./world.ts";

/** A mere reader cannot label through the API, so a template is played by one who may write only to issues. */
async function createCast() {
  const [cast, sorter] = await Promise.all([createPeople(), createUser("sorter")]);
  const { id } = await cast.owner.api("POST", `orgs/${cast.organisation}/teams`, {
    name: "triage",
    permission: "read",
    includes_all_repositories: true,
    units_map: { "repo.code": "read", "repo.issues": "write" },
  });
  await cast.owner.api("PUT", `teams/${id}/members/${sorter.login}`);
  return { ...cast, sorter };
}

let cast: ReturnType<typeof createCast> | undefined;

export async function giteaWorld() {
  const { owner, organisation, users, sorter } = await (cast ??= createCast());
  const repository = await createRepository(owner, { organisation, empty: true });
  await repository.labelId("pawl");
  const world: TrackerWorld = {
    url: owner.url,
    tokenName: "GITEA_TOKEN",
    token: users.bot.token,
    query: byLabel,
    reach: (url) => ({ kind: "gitea", remote: `${url}/${repository.name}.git` }),
    settle: () => sleep(1000),
    people: {
      async open(title, { body, by = "writer", labelled = true } = {}) {
        const user = by === "reader" && labelled ? sorter : users[by];
        return String(
          await repository.openIssue(title, { body, labels: labelled ? ["pawl"] : [], user }),
        );
      },
      async label(id, by) {
        await repository.unlabel(Number(id), "pawl");
        await repository.label(Number(id), "pawl", by === "reader" ? sorter : users[by]);
      },
      edit: (id, by, text) => repository.editIssue(Number(id), text, users[by]),
      comment: (id, by, text) => repository.comment(Number(id), users[by], text),
      block: (id, blocker) => repository.block(Number(id), Number(blocker)),
      close: (id) => repository.closeIssue(Number(id)),
      comments: (id) => repository.comments(Number(id)),
    },
  };
  return { ...world, repository, organisation, users };
}
