import { needsUser, type Session, type SessionState } from "@aos/protocol/browser";
import { createContext, useEffect, useState } from "react";
import { pause, pollingClient } from "./polling.ts";
import { queries } from "./queries.ts";

const PAGE = 100;
const POLL_MS = 25_000;
/** A busy session changes with every step, which is more often than anyone can read. */
const BREATHER_MS = 150;

export interface SessionList {
  /** Newest first. Undefined until the first answer. */
  sessions?: Session[];
  error?: Error;
  /** Why sessions on another machine or on the queue are stale or missing. */
  notices?: string[];
  /** Set while there may be older ones. */
  showMore?: () => void;
}

export const SessionListContext = createContext<SessionList>({});

/** Follows the list of sessions, and keeps every `sessions.get` on the page up to date with it. */
export function useFollowedSessions(): SessionList {
  const [limit, setLimit] = useState(PAGE);
  const [list, setList] = useState<SessionList>({});

  useEffect(() => {
    const stopped = new AbortController();
    const client = pollingClient(stopped.signal);
    async function follow(): Promise<never> {
      for (let afterVersion: number | undefined; ; await pause(BREATHER_MS)) {
        const { version, sessions, notices } = await client.call("sessions.list", {
          limit,
          includeActive: true,
          afterVersion,
          waitMs: POLL_MS,
        });
        afterVersion = version;
        for (const each of sessions) queries.setQueryData(["sessions.get", { sessionId: each.sessionId }], each);
        setList({ sessions, notices, showMore: sessions.length >= limit ? () => setLimit(limit + PAGE) : undefined });
      }
    }
    follow().catch((error: Error) => stopped.signal.aborted || setList({ error }));
    return () => stopped.abort();
  }, [limit]);

  return list;
}

export function titleOf({ title, parentId }: Session): string {
  // The worker names an attached analyst after its coder's id, which the page has no use for.
  return title.replace(` for ${parentId}`, "") || "Untitled session";
}

/** A session that is Done may still wait for the user, as when a model has asked to merge it. */
export function shownState(session: Session): SessionState {
  return needsUser(session) ? "needs_approval" : session.state;
}
