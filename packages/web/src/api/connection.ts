import { useSyncExternalStore } from "react";

type Connection = "connected" | "lost" | "signed_out";

const listeners = new Set<() => void>();
let current: Connection = "connected";

export function reportConnection(connection: Connection): void {
  if (connection === current) return;
  current = connection;
  for (const listener of listeners) listener();
}

export function onConnectionChange(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** As the latest request found it. */
export function useConnection(): Connection {
  return useSyncExternalStore(onConnectionChange, () => current);
}
