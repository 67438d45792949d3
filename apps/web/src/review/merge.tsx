import type { Merged, Run } from "@pawl/http/client";
import type { ReactNode } from "react";
import { useAction } from "../api/queries.ts";
import { api } from "../api/session.ts";
import { Confirm } from "../parts/confirm.tsx";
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
  const open = run.tasks.filter(({ state }) => state !== "committed" && state !== "skipped").length;
  return (
    <>
      <Confirm
        label={merge.isPending ? "Merging…" : "Merge"}
        question={`Merge ${counted(landed, "task")}?`}
        yes="Merge now"
        isPrimary
        disabled={merge.isPending}
        onConfirm={() => merge.mutate()}
      >
        <p>
          <code>{run.branch}</code> goes into the branch that is checked out in{" "}
          <code>{run.checkout}</code>. If that has moved on, the result is verified first. Nothing
          is pushed.
        </p>
        {flagged > 0 && <p className="notice">Flagged for a look: {counted(flagged, "task")}.</p>}
        {open > 0 && <p className="notice">Not done yet: {counted(open, "task")}.</p>}
      </Confirm>
      {merge.data && (
        <p role="status" className="success">
          {sentence(merge.data)}
        </p>
      )}
      <Failure error={merge.error} />
    </>
  );
}

function sentence({ result, branch, into, commit }: Merged): string {
  return result === "already-merged"
    ? `${into} has all of ${branch} already.`
    : `Merged into ${into}, which is now at ${commit.slice(0, 7)}.`;
}
