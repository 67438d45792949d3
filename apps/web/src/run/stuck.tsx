import type { Failures, Run } from "@pawl/http/client";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { api } from "../api/session.ts";
import { useDraft } from "../api/stored.ts";
import { FirstFew, Fold } from "../parts/fold.tsx";
import { Form, TextArea } from "../parts/form.tsx";
import type { Task } from "../parts/marks.tsx";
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
  const asking = blocked.filter((task) => task.blocked?.kind === "decision");
  const failed = new Map(
    blocked.flatMap((task) => (task.blocked?.kind === "decision" ? [] : [[task.id, task]])),
  );
  const query = useQuery({
    queryKey: ["run", run.id, "failures"],
    queryFn: () => api.failures(run.id),
    enabled: failed.size > 1,
  });
  const groups = (query.data?.groups ?? [])
    .map((group) => ({ group, tasks: group.tasks.flatMap((id) => failed.get(id) ?? []) }))
    .filter(({ tasks }) => tasks.length > 1);
  const grouped = new Set(groups.flatMap(({ tasks }) => tasks));
  // A card must not be drawn only to be moved into a group.
  const alone = query.isLoading ? [] : [...failed.values()].filter((task) => !grouped.has(task));
  return (
    <>
      <Questions runId={run.id} tasks={asking} name="questions" />
      <FirstFew items={groups} step={5} name="groups">
        {({ group, tasks }) => (
          <FailureGroup key={group.id} runId={run.id} group={group} tasks={tasks} />
        )}
      </FirstFew>
      <Questions runId={run.id} tasks={alone} name="failures" />
    </>
  );
}

function Questions({
  runId,
  tasks,
  name,
}: {
  runId: string;
  tasks: Task[];
  name: string;
}): ReactNode {
  return (
    <FirstFew items={tasks} step={5} name={name}>
      {(task) => <Question key={task.id} runId={runId} task={task} />}
    </FirstFew>
  );
}

function FailureGroup({
  runId,
  group,
  tasks,
}: {
  runId: string;
  group: Group;
  tasks: Task[];
}): ReactNode {
  const draft = useDraft(`hint ${runId} ${group.id}`);
  const [text, , dropSent] = draft;
  const action = useMending(runId, async () => {
    await api.retryMany(runId, { group: group.id, text: text.trim() || undefined });
    dropSent();
  });
  const all = counted(group.tasks.length, "task");
  return (
    <section className="question stack" aria-label={`Failure of ${all}`}>
      <p>
        <strong>{all}</strong> are stuck for one cause:{" "}
        <TaskLinks runId={runId} ids={group.tasks} />
      </p>
      <p className="asked">{group.cause}</p>
      <ForWriters>
        <Form onSubmit={action.send}>
          <TextArea
            aria-label={`Hint for all ${all}`}
            placeholder="One hint for all of them, if you have one"
            maxLength={4000}
            draft={draft}
          />
          <div className="actions" aria-busy={action.isPending}>
            <button className="primary">Retry all {group.tasks.length}</button>
          </div>
        </Form>
      </ForWriters>
      <Failure error={action.error} />
      <div className="folds">
        <Fold title="An example" name={`example ${group.id}`}>
          <Verbatim label="Example">{group.example}</Verbatim>
        </Fold>
        <Fold title="One task at a time" name={`tasks ${group.id}`}>
          <div className="stack">
            <Questions runId={runId} tasks={tasks} name={group.id} />
          </div>
        </Fold>
      </div>
    </section>
  );
}
