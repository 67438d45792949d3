import type { ExpandedMergeRequestSchema, MemberSchema } from "@gitbeaker/core";
import { ForgeError, type ForgePullRequest } from "@pawl/engine/ports";
import { sameName } from "../port/names.ts";
import type { Project, Pulls } from "../port/service.ts";
import { developer, projectPath, userId } from "./wire.ts";

type Request = ExpandedMergeRequestSchema;

const draftMark = /^(?:Draft:|\[Draft\]|\(Draft\))\s*/i;
/** A larger group is a department, and asking all of it would be noise. */
const largestTeam = 10;

export function pulls({ api, source, target, me }: Project): Pulls {
  const requests = `${projectPath(target.id)}/merge_requests`;
  const read = (number: number): Promise<Request> => api.get(`${requests}/${number}`);
  const change = (number: number, fields: object): Promise<Request> =>
    api.write("PUT", `${requests}/${number}`, fields);

  /** Only users can review, so a group stands for its own members. Its name may look like a user's. */
  async function reviewerIds(name: string): Promise<number[]> {
    const id = name.includes("/") ? undefined : await userId(api, name);
    if (id !== undefined) return [id];
    const login = await me();
    const all = await api.list<MemberSchema>(`groups/${encodeURIComponent(name)}/members`);
    const team = all.filter(
      (member) => member.access_level >= developer && !sameName(member.username, login),
    );
    return team.length > largestTeam ? [] : team.map((member) => member.id);
  }

  return {
    async find(branch) {
      const found = await api.list<Request>(requests, { source_branch: branch, state: "all" });
      return found.filter((each) => each.source_project_id === source.id).map(neutral);
    },
    get: async (number) => neutral(await read(number)),
    create: async ({ branch, base, title, body, draft }) =>
      neutral(
        await api.write("POST", `${projectPath(source.id)}/merge_requests`, {
          source_branch: branch,
          target_branch: base,
          target_project_id: target.id,
          title: draft ? `Draft: ${title}` : title,
          description: body,
        }),
      ),
    async update(number, { title, body }) {
      const mark = title && (draftMark.exec((await read(number)).title)?.[0] ?? "");
      await change(number, { title: title && mark + title, description: body });
    },
    async addLabels(number, labels) {
      await change(number, { add_labels: labels.join(",") });
    },
    async requestReviewer(number, name) {
      const ids = await reviewerIds(name);
      if (ids.length === 0) return false;
      // The list is replaced whole, and the free tier keeps only its first.
      const earlier = (await read(number)).reviewers?.map(({ id }) => id) ?? [];
      const changed = await change(number, { reviewer_ids: [...new Set([...earlier, ...ids])] });
      return changed.reviewers?.some(({ id }) => ids.includes(id)) ?? false;
    },
    async autoMerge(number, sha) {
      const request = await read(number);
      if (request.merge_when_pipeline_succeeds) return { asked: true };
      // With no pipeline to wait for, GitLab would merge before CI has even started.
      if (request.head_pipeline?.sha === undefined)
        return { asked: false, reason: "GitLab has no pipeline for it yet." };
      // The option was renamed in 17.11.
      const how = { sha, auto_merge: true, merge_when_pipeline_succeeds: true };
      await api.write("PUT", `${requests}/${number}/merge`, how);
      return { asked: true };
    },
    async cancelAutoMerge(number) {
      if (!(await read(number)).merge_when_pipeline_succeeds) return;
      // Its successor is only in 19.5 and later. This one tells of a refusal in a 201.
      const path = `${requests}/${number}/cancel_merge_when_pipeline_succeeds`;
      const answer = await api.write<{ status?: string; message?: string }>("POST", path);
      if (answer.status === "error")
        throw new ForgeError("refused", `GitLab refused: ${answer.message}`, "Try again later.");
    },
  };
}

function neutral(request: Request): ForgePullRequest {
  const { state, sha, merge_status: status } = request;
  // It is `locked` for the moment in which it is being merged.
  const isOpen = state === "opened" || state === "locked";
  const isKnown = isOpen && (status === "can_be_merged" || status === "cannot_be_merged");
  return {
    number: request.iid,
    url: request.web_url,
    state: isOpen ? "open" : state === "merged" ? "merged" : "closed",
    author: request.author.username,
    title: request.title.replace(draftMark, ""),
    body: request.description ?? "",
    branch: request.source_branch,
    head: sha,
    base: request.target_branch,
    draft: request.draft,
    mergeable: !isKnown ? "unknown" : status === "can_be_merged" ? "mergeable" : "conflicting",
    // A fast-forward makes no commit of its own.
    mergeCommit:
      state === "merged" ? (request.merge_commit_sha ?? request.squash_commit_sha ?? sha) : null,
  };
}
