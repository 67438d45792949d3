import { useEffect, useState } from "react";
import { History } from "../run/history.ts";
import { noteAnswer, noteFailure } from "./connection.ts";
import { queries } from "./queries.ts";
import { api } from "./session.ts";

const drawEveryMs = 400;
/** A finished run has no stream, but may be opened again. */
const askAgainMs = 3000;

/** Follows a run's events. The object is a new one whenever there is news, at most so often. */
export function useHistory(runId: string): { history: History } {
  const [view, setView] = useState({ history: new History() });
  useEffect(() => {
    const history = new History();
    const leaving = new AbortController();
    let drawn = 0;
    const timer = setInterval(() => {
      // A response that is on its way may be older than the event, and would be taken for the new state.
      const isAsking = ["status", "task"].some(
        (what) => queries.isFetching({ queryKey: ["run", runId, what] }) > 0,
      );
      if (drawn === history.lastId || isAsking) return;
      drawn = history.lastId;
      setView({ history });
      void queries.invalidateQueries({ queryKey: ["run", runId] }, { cancelRefetch: false });
    }, drawEveryMs);
    // If the server refuses the stream, the run's own query shows why.
    follow(runId, history, leaving.signal).catch(noteFailure);
    return () => {
      clearInterval(timer);
      leaving.abort();
    };
  }, [runId]);
  return view;
}

async function follow(runId: string, history: History, signal: AbortSignal): Promise<void> {
  const onConnection = (isLive: boolean): void => (isLive ? noteAnswer() : noteFailure());
  while (!signal.aborted) {
    for await (const event of api.events(runId, { after: history.lastId, signal, onConnection }))
      history.add(event);
    await new Promise((resolve) => setTimeout(resolve, askAgainMs));
  }
}
