import { randomBytes } from "node:crypto";
import { FakeGitLab, token } from "./gitlab-fake.ts";
import { serve } from "./loopback.ts";
import type { World } from "./world.ts";

const newCommit = () => randomBytes(20).toString("hex");

export async function gitlabWorld(): Promise<World> {
  const fake = new FakeGitLab();
  const request = (number: number) => fake.requests[number - 1]!;
  return {
    kind: "gitlab",
    url: await serve((call) => fake.answer(call)),
    env: { GITLAB_TOKEN: token },
    repository: fake.addProject("acme/web/shop"),
    logins: { bot: "bot", writer: "writer", reader: "reader" },
    team: "acme/core",
    fork: async () => fake.addProject("bot/shop", fake.projects[0]),
    async branch(name, fork) {
      const commit = newCommit();
      fake.heads.set(`${fork ? 2 : 1}:${name}`, commit);
      return commit;
    },
    comment: async (number, role, text) => void fake.addNote(number, role, text),
    async review(number, role, verdict, text, lines = []) {
      fake.addNote(number, role, "left review comments", { system: true });
      for (const { file, line, text: body } of lines)
        fake.addNote(number, role, body, { position: { new_path: file, new_line: line } }, 1000);
      if (text) fake.addNote(number, role, text, {}, 1000);
      const said = { changes: "requested changes", approval: "approved this merge request" };
      if (verdict !== "none") fake.addNote(number, role, said[verdict], { system: true }, 1000);
    },
    async check(sha, name, state, output = "") {
      const id = fake.statuses.length + 1;
      fake.statuses.push({ id, sha, name, status: state === "failure" ? "failed" : state });
      fake.traces.set(id, `section_start:1:script\r\x1b[0K\x1b[31m${output}\x1b[0m\n`);
      for (const each of fake.requests) if (each.sha === sha) each.head_pipeline = { sha };
    },
    async merge(number, style) {
      request(number).state = "merged";
      request(number).merge_commit_sha = style === "merge" ? newCommit() : null;
      request(number).squash_commit_sha = style === "squash" ? newCommit() : null;
    },
    close: async (number) => void (request(number).state = "closed"),
    look: async (number) => ({
      labels: request(number).labels as string[],
      reviewers: request(number).reviewers!.map((reviewer) => reviewer!.username!),
      comments: fake.notes.filter((note) => note.noteable_iid === number).map(({ body }) => body!),
    }),
  };
}
