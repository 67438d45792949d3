import { useQuery } from "@tanstack/react-query";
import { History } from "../run/history.ts";
import { paced, queries } from "./queries.ts";
import { api, isRefusal } from "./session.ts";

/** A new object whenever there is news. */
export interface HistoryView {
  history: History;
  lastId: number;
}

const empty: HistoryView = { history: new History(), lastId: 0 };

/** Follows a run's events, and has the rest of what is shown of it read again when there are new ones. */
export function useHistory(runId: string): HistoryView {
  const query = useQuery({
    queryKey: ["history", runId],
    queryFn: ({ queryKey }) => catchUp(runId, queries.getQueryData<HistoryView>(queryKey)),
    structuralSharing: false,
    refetchInterval: ({ state }) =>
      !isRefusal(state.error) && paced(500, queries.getQueryData(["run", runId, "status"])),
  });
  return query.data ?? empty;
}

async function catchUp(runId: string, before?: HistoryView): Promise<HistoryView> {
  const history = before?.history ?? new History();
  for (let more = true; more;) {
    const page = await api.history(runId, history.lastId);
    for (const event of page.events) if (event.id > history.lastId) history.add(event);
    more = page.more;
  }
  // A response that is on its way may be older than the events, so the next turn asks again.
  const isAsking = ["status", "task"].some(
    (what) => queries.isFetching({ queryKey: ["run", runId, what] }) > 0,
  );
  if (before && (isAsking || before.lastId === history.lastId)) return before;
  void queries.invalidateQueries({ queryKey: ["run", runId] }, { cancelRefetch: false });
  return { history, lastId: isAsking ? 0 : history.lastId };
}
