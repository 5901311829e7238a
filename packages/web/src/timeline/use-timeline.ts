import { followEvents } from "@aos/protocol/browser";
import { useEffect, useState } from "react";
import { pollingClient } from "../api/polling.ts";
import { type Snapshot, Timeline } from "./timeline.ts";

const EMPTY: Snapshot = { items: [], queued: [], lastSeq: 0 };

/** Reads a session's history, and then follows it. */
export function useTimeline(sessionId: string): { snapshot: Snapshot; error?: Error } {
  const [snapshot, setSnapshot] = useState(EMPTY);
  const [error, setError] = useState<Error>();

  useEffect(() => {
    const stopped = new AbortController();
    const { signal } = stopped;
    const timeline = new Timeline();
    async function follow(): Promise<void> {
      for await (const events of followEvents(pollingClient(signal), sessionId, 0, signal)) {
        setSnapshot(timeline.add(events));
      }
    }
    follow().catch((failure: Error) => signal.aborted || setError(failure));
    return () => stopped.abort();
  }, [sessionId]);

  return { snapshot, error };
}
