import type { CommitStatusSchema } from "@gitbeaker/core";
import type { ForgeCheck } from "@pawl/engine/ports";
import { when } from "../http/failures.ts";
import type { Ci, Project } from "../port/service.ts";
import { projectPath } from "./wire.ts";

export function ci({ api, source, target }: Project): Ci {
  return {
    async checks(commit) {
      const found: { project: string; status: CommitStatusSchema }[] = [];
      // A fork's pipelines run in the fork, unless a maintainer starts one. Jobs are statuses too.
      for (const project of new Set([source.id, target.id].map(projectPath))) {
        const statuses = await api
          .list<CommitStatusSchema>(`${project}/repository/commits/${commit}/statuses`)
          .catch(when(["missing"], []));
        found.push(...statuses.map((status) => ({ project, status })));
      }
      found.sort((one, other) => one.status.id - other.status.id);
      const latest = new Map(found.map((each) => [each.status.name, each]));
      return [...latest.values()].map(({ project, status }) => {
        const { url } = project === projectPath(source.id) ? source : target;
        return {
          name: status.name,
          state: stateOf(status),
          url: status.target_url ?? `${url}/-/jobs/${status.id}`,
          summary: status.description ?? "",
          job: `${project}/jobs/${status.id}`,
        };
      });
    },
    async log(job, tail) {
      const trace = await api.tail(`${job}/trace`, tail);
      return trace.replace(/section_(?:start|end):\d+:[^\r\n]*\r/g, "");
    },
  };
}

function stateOf({ status, allow_failure: isOptional }: CommitStatusSchema): ForgeCheck["state"] {
  const state: string = status;
  if (state === "success" || state === "skipped") return "passed";
  if (state === "failed" || state === "canceled") return isOptional ? "passed" : "failed";
  return state === "manual" && isOptional ? "passed" : "pending";
}
