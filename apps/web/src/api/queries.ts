import { ApiError, type Run } from "@pawl/http/client";
import {
  QueryCache,
  QueryClient,
  useMutation,
  useQuery,
  type UseMutationResult,
  type UseQueryResult,
} from "@tanstack/react-query";
import { noteAnswer, noteFailure } from "./connection.ts";
import { api } from "./session.ts";

export const queries = new QueryClient({
  queryCache: new QueryCache({ onSuccess: noteAnswer, onError: noteFailure }),
  defaultOptions: {
    queries: {
      retry: false,
      // The server may well be on this machine, which needs no network.
      networkMode: "always",
      refetchInterval: ({ state: { error } }) =>
        error && !(error instanceof ApiError && error.status < 500) ? 2000 : false,
    },
    mutations: { networkMode: "always" },
  },
});

/** A run's events refresh it. Polling catches what has no event, such as the death of the run's process. */
export function useRun(id: string): UseQueryResult<Run> {
  return useQuery({
    queryKey: ["run", id, "status"],
    queryFn: () => api.run(id),
    refetchInterval: 5000,
  });
}

/** Something that a person does to a run, after which all that is shown of it is read again. */
export function useAction<Input = void, Result = unknown>(
  runId: string,
  act: (input: Input) => Promise<Result>,
): UseMutationResult<Result, Error, Input> {
  return useMutation({
    mutationFn: act,
    onSettled: () => Promise.all([["run", runId], ["runs"]].map(readAgain)),
  });
}

/** An invalidation alone would accept a first response that is already on its way, which may be too old. */
async function readAgain(queryKey: string[]): Promise<void> {
  await queries.cancelQueries({ queryKey });
  await queries.invalidateQueries({ queryKey });
}
