import type { ForgeCheck } from "@pawl/engine/ports";
import { clip } from "@pawl/process/text";
import type { Ci, Project } from "../port/service.ts";
import { repoPath, type Schemas } from "./wire.ts";

type Run = Schemas["check-run"];
type Status = Schemas["simple-commit-status"];

export function ci({ api, target }: Project): Ci {
  const repo = repoPath(target.name);
  return {
    async checks(commit) {
      const path = `${repo}/commits/${commit}`;
      const statuses = await api.list<Status>(`${path}/status`, {}, "statuses");
      const runs = await api.list<Run>(`${path}/check-runs`, { filter: "latest" }, "check_runs");
      const isReplaced = (run: Run): boolean =>
        run.conclusion === "cancelled" &&
        runs.some(({ id, name }) => name === run.name && id > run.id);
      return [...statuses.map(ofStatus), ...runs.filter((run) => !isReplaced(run)).map(ofRun)];
    },
    async log(job, tail) {
      const log = await api.tail(`${repo}/actions/jobs/${job}/logs`, tail);
      return log.replace(/^\uFEFF?\d{4}-\d\d-\d\dT[\d:.]+Z /gm, "");
    },
  };
}

function ofStatus({ context, state, target_url, description }: Status): ForgeCheck {
  return {
    name: context,
    state: state === "pending" ? "pending" : state === "success" ? "passed" : "failed",
    url: target_url ?? null,
    summary: description ?? "",
    job: null,
  };
}

function ofRun({ id, name, status, conclusion, output, app, ...links }: Run): ForgeCheck {
  // One that waits for a person's leave says nothing about the code.
  const isPending = status !== "completed" || conclusion === "action_required";
  const isFine = ["success", "neutral", "skipped"].includes(conclusion ?? "");
  return {
    name,
    state: isPending ? "pending" : isFine ? "passed" : "failed",
    url: links.html_url ?? links.details_url,
    summary: clip([output.title, output.summary, output.text].filter(Boolean).join("\n\n"), 8000),
    // A job of Actions has the id of its check run.
    job: app?.slug === "github-actions" ? String(id) : null,
  };
}
