import type { ForgeCheck } from "@pawl/engine/ports";
import type { CommitStatus } from "gitea-js";
import type { Ci, Project } from "../port/service.ts";
import { repoPath, type Sent } from "./wire.ts";

/** Gitea's own Actions link a status to its job's page. */
const jobPage = /\/actions\/runs\/\d+\/jobs\/\d+$/;

export function ci({ api, target }: Project): Ci {
  const repo = repoPath(target.name);
  return {
    async checks(commit) {
      // The combined status is cut into pages too, but does not say so.
      const all = await api.list<Sent<CommitStatus>>(`${repo}/commits/${commit}/statuses`, {
        sort: "leastindex",
      });
      all.sort((one, other) => one.id - other.id);
      const latest = new Map(all.map((status) => [status.context, status]));
      return [...latest.values()].map(
        ({ context, status, target_url, description }): ForgeCheck => {
          const page = jobPage.exec(target_url)?.[0];
          const isFailed = status === "failure" || status === "error";
          return {
            name: context,
            state: status === "pending" ? "pending" : isFailed ? "failed" : "passed",
            url:
              target_url && URL.canParse(target_url, target.url)
                ? new URL(target_url, target.url).href
                : null,
            summary: description,
            job: page === undefined ? null : `${commit} ${page}`,
          };
        },
      );
    },

    /** The numbers in a page's address are not the ids that the API takes. */
    async log(job, tail) {
      const [commit = "", page = ""] = job.split(" ");
      type Entry = { id: number; html_url: string };
      const actions = `${repo}/actions`;
      const runs = await api.list<Entry>(`${actions}/runs`, { head_sha: commit }, "workflow_runs");
      const run = runs.find(({ html_url }) => html_url.endsWith(page.replace(/\/jobs\/\d+$/, "")));
      const jobs = run ? await api.list<Entry>(`${actions}/runs/${run.id}/jobs`, {}, "jobs") : [];
      const found = jobs.find(({ html_url }) => html_url.endsWith(page));
      return found ? api.tail(`${actions}/jobs/${found.id}/logs`, tail) : "";
    },
  };
}
