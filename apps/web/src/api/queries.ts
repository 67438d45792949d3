import {
  ApiError,
  type Caller,
  type MergeState,
  type Operation,
  type Run,
} from "@pawl/http/client";
import {
  MutationCache,
  QueryCache,
  QueryClient,
  useMutation,
  useQuery,
  type UseQueryResult,
} from "@tanstack/react-query";
import { useRef } from "react";
import { noteAction } from "./double-press.ts";
import { api, isRefusal } from "./session.ts";

// Everything is polled, and no request waits for slow work. A browser has six connections to a
// server for all of its tabs, so anything that held one would soon keep a press from being sent.

export const queries: QueryClient = new QueryClient({
  queryCache: new QueryCache({
    onError: (error, { queryKey }) => queryKey[0] !== "me" && checkToken(error),
  }),
  mutationCache: new MutationCache({ onError: checkToken }),
  defaultOptions: {
    queries: {
      retry: false,
      // The server may well be on this machine, which needs no network.
      networkMode: "always",
      refetchInterval: ({ state: { error } }) => (error && !isRefusal(error) ? 2000 : false),
    },
    mutations: { networkMode: "always" },
  },
});

function checkToken(error: Error): void {
  if (error instanceof ApiError && error.status === 401)
    void queries.invalidateQueries({ queryKey: ["me"] }, { cancelRefetch: false });
}

/** Also the page's heartbeat. A suspended server takes connections and says nothing, so it has a deadline. */
export function useCaller(): UseQueryResult<Caller> {
  return useQuery({
    queryKey: ["me"],
    queryFn: () => api.me(AbortSignal.timeout(4000)),
    refetchInterval: ({ state }) => !isRefusal(state.error) && 2000,
  });
}

/** Reading a run costs the server time for each task, in the thread that also drives it. So a long one is read less often. */
export function paced(ms: number, run: Run | undefined): number {
  return ms * (1 + (run?.tasks.length ?? 0) / 1000);
}

/** A run's events refresh it. Polling catches what has no event, such as the death of the run's process. */
export function useRun(id: string): UseQueryResult<Run> {
  return useQuery({
    queryKey: ["run", id, "status"],
    queryFn: () => api.run(id),
    refetchInterval: ({ state }) => paced(5000, state.data),
  });
}

/** People commit, merge and switch branches without telling Pawl. */
export function useMergeState(runId: string, enabled = true): MergeState | undefined {
  return useQuery({
    queryKey: ["run", runId, "merge"],
    queryFn: () => api.mergeState(runId),
    refetchInterval: 2000,
    enabled,
  }).data;
}

export function useOperations(runId: string): Operation[] {
  const query = useQuery({
    queryKey: ["operations", runId],
    queryFn: async () => (await api.operations(runId)).operations,
    refetchInterval: ({ state }) =>
      state.data?.some((operation) => operation.state === "running") ? 500 : 3000,
  });
  return query.data ?? [];
}

export interface Action<Input> {
  /** Does nothing while the last one is still under way. */
  send: (input: Input) => void;
  isPending: boolean;
  error: Error | null;
  /** Of the last `send`. */
  input: Input | undefined;
}

/** Something that a person does, after which all that is shown of that run is read again. */
export function useAction<Input = void>(
  runId: string | null,
  act: (input: Input) => Promise<unknown>,
): Action<Input> {
  const isBusy = useRef(false);
  const { mutate, isPending, error, variables } = useMutation({
    mutationFn: act,
    async onSettled() {
      if (runId !== null) await readRunAgain(runId);
      isBusy.current = false;
    },
  });
  const send = (input: Input): void => {
    if (isBusy.current) return;
    isBusy.current = true;
    noteAction();
    mutate(input);
  };
  return { send, isPending, error, input: variables };
}

/** An invalidation alone would accept a first response that is already on its way, which may be too old. */
export async function readRunAgain(runId: string): Promise<void> {
  await Promise.all(
    [["run", runId], ["operations", runId], ["runs"]].map(async (queryKey) => {
      await queries.cancelQueries({ queryKey });
      await queries.invalidateQueries({ queryKey });
    }),
  );
}
