import type { Failures, Run } from "@pawl/http/client";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { api } from "../api/session.ts";
import { useDraft } from "../api/stored.ts";
import { FirstFew, Fold } from "../parts/fold.tsx";
import { Form, TextArea } from "../parts/form.tsx";
import { ForWriters } from "../parts/rights.tsx";
import { Failure } from "../parts/states.tsx";
import { Verbatim } from "../parts/text.tsx";
import { counted } from "../words.ts";
import { TaskLinks, useMending } from "./mending.tsx";
import { Question } from "./question.tsx";

type Group = Failures["groups"][number];

/** The blocked tasks. Those that failed for one cause are shown together, and questions one by one. */
export function Stuck({ run }: { run: Run }): ReactNode {
  const blocked = run.tasks.filter((task) => task.blocked);
  const failed = new Set(
    blocked.flatMap(({ id, blocked: why }) => (why?.kind === "exhausted" ? id : [])),
  );
  const query = useQuery({
    queryKey: ["run", run.id, "failures"],
    queryFn: () => api.failures(run.id),
    enabled: blocked.length > 1,
  });
  const groups = (blocked.length > 1 ? (query.data?.groups ?? []) : []).filter(
    ({ tasks }) => tasks.length > 1 && (tasks.length > 3 || tasks.every((id) => failed.has(id))),
  );
  const grouped = new Set(groups.flatMap(({ tasks }) => tasks));
  return (
    <>
      <FirstFew items={blocked.filter(({ id }) => !grouped.has(id))} step={5} name="questions">
        {(task) => <Question key={task.id} runId={run.id} task={task} />}
      </FirstFew>
      <FirstFew items={groups} step={5} name="groups">
        {(group) => <FailureGroup key={group.id} runId={run.id} group={group} />}
      </FirstFew>
    </>
  );
}

function FailureGroup({ runId, group }: { runId: string; group: Group }): ReactNode {
  const draft = useDraft(`hint ${runId} ${group.id}`);
  const [text, setText] = draft;
  const action = useMending(runId, async () => {
    await api.retryMany(runId, { group: group.id, text: text.trim() || undefined });
    setText("");
  });
  const tasks = counted(group.tasks.length, "task");
  return (
    <Form className="question stack" aria-label={`Failure of ${tasks}`} onSubmit={action.send}>
      <p>
        <strong>{tasks}</strong> are stuck for one cause:{" "}
        <TaskLinks runId={runId} ids={group.tasks} />
      </p>
      <p className="asked">{group.cause}</p>
      <Fold title="An example">
        <Verbatim label="Example">{group.example}</Verbatim>
      </Fold>
      <ForWriters>
        <TextArea
          aria-label={`Hint for all ${tasks}`}
          placeholder="One hint for all of them, if you have one"
          maxLength={4000}
          draft={draft}
        />
        <div className="actions" aria-busy={action.isPending}>
          <button className="primary">Retry all {group.tasks.length}</button>
        </div>
      </ForWriters>
      <Failure error={action.error} />
    </Form>
  );
}
