import type { ForgePullRequest } from "@pawl/engine/ports";
import { ownerOf, sameName } from "../port/names.ts";
import type { Project, Pulls } from "../port/service.ts";
import { graphql, repoPath, type Schemas } from "./wire.ts";

type Pull = Schemas["pull-request-simple"] & { mergeable?: boolean | null };

const enableAutoMerge = `mutation ($id: ID!, $head: GitObjectID!, $method: PullRequestMergeMethod!) {
  enablePullRequestAutoMerge(
    input: { pullRequestId: $id, expectedHeadOid: $head, mergeMethod: $method }
  ) { clientMutationId }
}`;
const disableAutoMerge = `mutation ($id: ID!) {
  disablePullRequestAutoMerge(input: { pullRequestId: $id }) { clientMutationId }
}`;

export function pulls({ api, source, target }: Project): Pulls {
  const repo = repoPath(target.name);
  const headOf = (branch: string): string => `${ownerOf(source.name)}:${branch}`;
  const read = (number: number): Promise<Pull> => api.get(`${repo}/pulls/${number}`);
  return {
    async find(branch) {
      const found = await api.list<Pull>(`${repo}/pulls`, { head: headOf(branch), state: "all" });
      // The fork of a pull request may have been deleted, whatever the types say.
      return found.filter(({ head }) => head.repo?.id === source.id).map(neutral);
    },
    get: async (number) => neutral(await read(number)),
    async create({ branch, base, title, body, draft = false }) {
      const isFork = source.id !== target.id;
      const sharesOwner = isFork && sameName(ownerOf(source.name), ownerOf(target.name));
      const head = {
        head: isFork ? headOf(branch) : branch,
        ...(sharesOwner && { head_repo: source.name }),
      };
      return neutral(
        await api.write<Pull>("POST", `${repo}/pulls`, { ...head, base, title, body, draft }),
      );
    },
    update: (number, text) => api.write("PATCH", `${repo}/pulls/${number}`, text),
    addLabels: (number, labels) => api.write("POST", `${repo}/issues/${number}/labels`, { labels }),
    async requestReviewer(number, name) {
      const [owner = "", team] = name.split("/");
      if (team !== undefined && !sameName(owner, ownerOf(target.name))) return false;
      const body = team === undefined ? { reviewers: [name] } : { team_reviewers: [team] };
      const path = `${repo}/pulls/${number}/requested_reviewers`;
      const pull = await api.write<Pull>("POST", path, body);
      // A login that nobody has is passed over in silence.
      const asked = pull.requested_reviewers ?? [];
      return team !== undefined || asked.some(({ login }) => sameName(login, name));
    },
    async autoMerge(number, head) {
      const { node_id: id, auto_merge: earlier } = await read(number);
      if (!earlier) await graphql(api, enableAutoMerge, { id, head, method: target.mergeMethod });
      return { asked: true };
    },
    async cancelAutoMerge(number) {
      const { node_id: id, auto_merge: asked } = await read(number);
      if (asked) await graphql(api, disableAutoMerge, { id });
    },
  };
}

function neutral(pull: Pull): ForgePullRequest {
  const isMerged = Boolean(pull.merged_at);
  const isKnown = pull.state === "open" && typeof pull.mergeable === "boolean";
  return {
    number: pull.number,
    url: pull.html_url,
    state: isMerged ? "merged" : pull.state === "open" ? "open" : "closed",
    author: pull.user?.login ?? "",
    title: pull.title,
    body: pull.body ?? "",
    branch: pull.head.ref,
    head: pull.head.sha,
    base: pull.base.ref,
    draft: pull.draft ?? false,
    mergeable: !isKnown ? "unknown" : pull.mergeable ? "mergeable" : "conflicting",
    // Until the merge it names a trial commit.
    mergeCommit: isMerged ? pull.merge_commit_sha : null,
  };
}
