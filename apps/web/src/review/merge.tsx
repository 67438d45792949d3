import type { Run } from "@pawl/http/client";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useAction } from "../api/queries.ts";
import { api } from "../api/session.ts";
import { Confirm } from "../parts/confirm.tsx";
import { countsOf } from "../parts/marks.tsx";
import { Failure } from "../parts/states.tsx";
import { counted } from "../words.ts";

export function Merge({
  run,
  landed,
  flagged,
}: {
  run: Run;
  landed: number;
  flagged: number;
}): ReactNode {
  const merge = useAction(run.id, () => api.merge(run.id));
  const into = useQuery({
    queryKey: ["run", run.id, "merge", landed],
    queryFn: () => api.mergeState(run.id),
  }).data?.into;
  const open = run.tasks.filter(({ state }) => state !== "committed" && state !== "skipped").length;
  const { skipped = 0, ticked = 0 } = countsOf(run.tasks);
  return (
    <>
      <Confirm
        label={merge.isPending ? "Merging…" : "Merge"}
        question={`Merge ${counted(landed, "task")}?`}
        yes="Merge now"
        isPrimary
        disabled={merge.isPending || Boolean(into)}
        onConfirm={() => merge.mutate()}
      >
        <p>
          <code>{run.branch}</code> goes into the branch that is checked out in{" "}
          <code>{run.checkout}</code>. The run's base is <code>{run.base}</code>. If the branch has
          moved on, the result is verified first. Nothing is pushed.
        </p>
        {flagged > 0 && <p className="notice">Flagged for a look: {counted(flagged, "task")}.</p>}
        {open > 0 && <p className="notice">Not done yet: {counted(open, "task")}.</p>}
        {skipped > 0 && <p className="notice">Skipped: {counted(skipped, "task")}.</p>}
        {ticked > 0 && (
          <p className="notice">Only ticked in the plan: {counted(ticked, "task")}.</p>
        )}
      </Confirm>
      {into && (
        <p role="status" className="success">
          Merged into {into}.
        </p>
      )}
      <Failure error={merge.error} />
    </>
  );
}
