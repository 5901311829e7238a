import type { Input, OperationName, Output } from "@aos/protocol/browser";
import {
  QueryClient,
  useMutation,
  type UseMutationResult,
  useQuery,
  type UseQueryOptions,
  type UseQueryResult,
} from "@tanstack/react-query";
import { call } from "./client.ts";
import { onConnectionChange } from "./connection.ts";

// The worker is on this computer, so it answers also when the browser believes that it is offline.
export const queries = new QueryClient({
  defaultOptions: {
    queries: { networkMode: "always", retry: false, staleTime: 2000 },
    // A mutation's input may hold a key, so it is not kept.
    mutations: { networkMode: "always", gcTime: 0 },
  },
});

onConnectionChange(
  () => void queries.refetchQueries({ type: "active", predicate: ({ state }) => state.status === "error" }),
);

type Options<Name extends OperationName> = Omit<UseQueryOptions<Output<Name>>, "queryKey" | "queryFn">;

/** Reads from the worker, and again after each action that may have changed the answer. */
export function useOperation<Name extends OperationName>(
  name: Name,
  input: Input<Name>,
  options?: Options<Name>,
): UseQueryResult<Output<Name>> {
  return useQuery({ queryKey: [name, input], queryFn: () => call(name, input), ...options });
}

export type Action<Name extends OperationName> = UseMutationResult<Output<Name>, Error, Input<Name>>;

/** Changes something in the worker. It is pending until the page shows the change. */
export function useAction<Name extends OperationName>(name: Name): Action<Name> {
  const stale = name.startsWith("sessions.") ? { queryKey: ["sessions.get"] } : {};
  return useMutation({
    mutationFn: (input: Input<Name>) => call(name, input),
    onSuccess: () => (name === "sessions.remove" ? undefined : queries.invalidateQueries(stale)),
  });
}
