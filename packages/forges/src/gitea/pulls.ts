import type { ForgePullRequest } from "@pawl/engine/ports";
import type { CreatePullRequestOption, PullRequest, Reference } from "gitea-js";
import { isProblem, when } from "../http/failures.ts";
import { inPath, ownerOf, sameName } from "../port/names.ts";
import type { Project, Pulls } from "../port/service.ts";
import { labelIds } from "./labels.ts";
import { repoPath, type Sent } from "./wire.ts";

type Pull = Sent<PullRequest>;

const draftMark = /^(?:WIP:|\[WIP\])\s*/i;

export function pulls({ api, source, target, me }: Project): Pulls {
  const repo = repoPath(target.name);
  const headOf = (branch: string): string =>
    source.id === target.id ? branch : `${ownerOf(source.name)}:${branch}`;
  const read = (number: number): Promise<Pull> => api.get(`${repo}/pulls/${number}`);

  /** A finished pull request's `head.sha` goes on following its branch, while its own ref stays. */
  async function settled(pull: Pull): Promise<ForgePullRequest> {
    const plain = neutral(pull);
    if (plain.state === "open") return plain;
    const refs = await api
      .get<Reference[] | Reference>(`${repo}/git/refs/pull/${pull.number}/head`)
      .catch(when(["missing"], []));
    return { ...plain, head: [refs].flat()[0]?.object?.sha ?? plain.head };
  }

  return {
    async find(branch) {
      // No list can be filtered by head, and a project's whole history is too long to read.
      const found = [
        ...(await api.list<Pull>(`${repo}/pulls`, { state: "open" })),
        ...(await api.list<Pull>(`${repo}/pulls`, { state: "closed", poster: await me() })),
        ...(await api
          .get<Pull>(
            `${repo}/pulls/${encodeURIComponent(target.defaultBranch)}/${inPath(headOf(branch))}`,
          )
          .then((pull) => [pull], when(["missing"], []))),
      ].filter(({ head }) => head?.repo_id === source.id && head.label === branch);
      return Promise.all([...new Map(found.map((pull) => [pull.id, pull])).values()].map(settled));
    },
    get: async (number) => settled(await read(number)),
    async create({ branch, base, title, body, draft }) {
      const wanted: CreatePullRequestOption = {
        head: headOf(branch),
        base,
        title: draft ? `WIP: ${title}` : title,
        body,
      };
      return neutral(await api.write("POST", `${repo}/pulls`, wanted));
    },
    async update(number, { title, body }) {
      const mark = title && (draftMark.exec((await read(number)).title)?.[0] ?? "");
      await api.write("PATCH", `${repo}/pulls/${number}`, { title: title && mark + title, body });
    },
    async addLabels(number, names) {
      const labels = await labelIds(api, target.name, names);
      await api.write("POST", `${repo}/issues/${number}/labels`, { labels });
    },
    async requestReviewer(number, name) {
      const [owner = "", team] = name.split("/");
      if (team !== undefined && !sameName(owner, ownerOf(target.name))) return false;
      const body = team === undefined ? { reviewers: [name] } : { team_reviewers: [team] };
      await api.write("POST", `${repo}/pulls/${number}/requested_reviewers`, body);
      return true;
    },
    async autoMerge(number, head) {
      const how = { Do: target.mergeMethod, head_commit_id: head, merge_when_checks_succeed: true };
      await api.write("POST", `${repo}/pulls/${number}/merge`, how).catch((error: unknown) => {
        if (!isProblem(error, "refused") || !error.message.includes("already scheduled"))
          throw error;
      });
      return { asked: true };
    },
    cancelAutoMerge: (number) => api.write("DELETE", `${repo}/pulls/${number}/merge`),
  };
}

function neutral(pull: Pull): ForgePullRequest {
  const draft = pull.draft || draftMark.test(pull.title);
  // No draft is ever called mergeable.
  const isKnown = pull.state === "open" && !draft;
  return {
    number: pull.number,
    url: pull.html_url,
    state: pull.merged ? "merged" : pull.state === "open" ? "open" : "closed",
    author: pull.user?.login ?? "",
    title: pull.title.replace(draftMark, ""),
    body: pull.body,
    // `ref` changes when the branch is deleted.
    branch: pull.head?.label ?? "",
    head: pull.head?.sha ?? "",
    base: pull.base?.ref ?? "",
    draft,
    mergeable: !isKnown ? "unknown" : pull.mergeable ? "mergeable" : "conflicting",
    mergeCommit: pull.merged ? pull.merge_commit_sha : null,
  };
}
