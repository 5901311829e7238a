import { type Client, followEvents, type Output } from "@aos/protocol/browser";
import { useEffect, useState } from "react";
import { pollingClient } from "../api/polling.ts";
import { type Snapshot, Timeline } from "./timeline.ts";

const EMPTY: Snapshot = { items: [], queued: [], lastSeq: 0 };
const LOOK_AGAIN_MS = 1000;

interface History {
  snapshot: Snapshot;
  error?: Error;
  /** Why the session's machine, or the queue, cannot be read just now. */
  interruption?: string;
}

/** Reads a session's history, and then follows it. */
export function useTimeline(sessionId: string): History {
  const [snapshot, setSnapshot] = useState(EMPTY);
  const [error, setError] = useState<Error>();
  const [interruption, setInterruption] = useState<string>();

  useEffect(() => {
    const stopped = new AbortController();
    const { signal } = stopped;
    const timeline = new Timeline();
    const client = tellingOfInterruptions(pollingClient(signal), setInterruption);
    async function follow(): Promise<void> {
      for await (const events of followEvents(client, sessionId, 0, signal)) {
        setSnapshot(timeline.add(events));
      }
    }
    follow().catch((failure: Error) => signal.aborted || setError(failure));
    return () => stopped.abort();
  }, [sessionId]);

  return { snapshot, error, interruption };
}

/** During an interruption it waits only briefly, or its end would be told no sooner than the next event. */
function tellingOfInterruptions(client: Client, tell: (interruption: string | undefined) => void): Client {
  let interruption: string | undefined;
  return {
    async call(name, input) {
      const output = await client.call(name, interruption ? { ...input, waitMs: LOOK_AGAIN_MS } : input);
      ({ interruption } = output as Output<"sessions.events">);
      tell(interruption);
      return output;
    },
  };
}
