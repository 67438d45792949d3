import { withoutCredentials } from "@pawl/contents";
import type { Task } from "../machines/task.ts";
import { labelOf, type AgentChoice, type AgentResult, type Role } from "../ports/agent.ts";
import { attemptRequestId, variablesOf } from "../ports/request-ids.ts";
import type { Prompt, Watch } from "../ports/runner.ts";
import { nextRound } from "../store/calls.ts";
import type { AttemptParts } from "./parts.ts";

export type ConsultParts = Pick<
  AttemptParts,
  "store" | "record" | "settings" | "bookkeeping" | "tools" | "runner" | "calls" | "secrets"
>;

interface Question extends Prompt {
  role: Exclude<Role, "work" | "plan">;
  agent: AgentChoice;
  commit: string;
  timeBoxMs: number;
}

/** Asks a read-only agent about a task's attempt. `use` runs in the transaction that stores the call. */
export async function consult(
  { store, record, settings, bookkeeping, tools, runner, calls, secrets }: ConsultParts,
  task: Task,
  question: Question,
  watch: Watch,
  use: (result: AgentResult) => void,
): Promise<void> {
  const { attempt } = task.snapshot.context;
  const { role, agent, commit } = question;
  const round = nextRound(store, { runId: record.id, taskId: task.id, attempt, role });
  const request = {
    ...question,
    id: attemptRequestId(record.id, task.id, attempt),
    round,
    allowance: calls.allowance(),
    idleTimeoutMs: settings.idleTimeoutMs,
    workspace: { ...(await tools.workspace(commit)), port: null },
    variables: variablesOf(record.id, task.id, attempt),
    bookkeeping: bookkeeping.paths,
  };
  const result = await withoutCredentials(await runner.consult(request, watch), secrets());
  record.write(() => {
    const { ending, usage } = result;
    calls.enter(task, { role, round, agent: labelOf(agent), ending, usage });
    use(result);
  });
}
