import { isBusy, type Session } from "@aos/protocol/browser";
import { type ReactNode, use, useState } from "react";
import { SessionListContext } from "../api/sessions.ts";
import { Button } from "../ui/controls.tsx";
import { Failure, Skeleton } from "../ui/states.tsx";
import { useNow } from "../ui/use-now.ts";
import { SessionLink } from "./session-link.tsx";

const FILTER_FROM = 10;

export function SessionGroups(): ReactNode {
  const list = use(SessionListContext);
  const [filter, setFilter] = useState("");
  const now = useNow(30_000);
  const { sessions, showMore } = list;
  if (!sessions) return list.error ? <Failure of={[list]} /> : <Skeleton />;
  if (sessions.length === 0) return <p className="rail-note">Your sessions will appear here, each with its state.</p>;

  const shown = sessions.filter(({ title, project }) => `${title} ${project}`.toLowerCase().includes(filter));
  return (
    <>
      {(sessions.length >= FILTER_FROM || filter) && (
        <input
          className="input"
          type="search"
          aria-label="Filter sessions"
          placeholder="Filter sessions"
          onChange={({ target }) => setFilter(target.value.trim().toLowerCase())}
        />
      )}
      <div className="rail-scroll">
        {shown.length === 0 && <p className="rail-note">No session matches.</p>}
        {grouped(shown).map(([heading, members]) => (
          <div key={heading}>
            <h2>{heading}</h2>
            <ul>
              {members.map((session) => (
                <li key={session.sessionId}>
                  <SessionLink session={session} now={now} />
                </li>
              ))}
            </ul>
          </div>
        ))}
        {showMore && (
          <Button look="quiet" onClick={showMore}>
            Show older sessions
          </Button>
        )}
      </div>
    </>
  );
}

/** An attached analyst is reached through its coder, and is listed only while it waits for the user itself. */
function grouped(sessions: Session[]): [string, Session[]][] {
  // By their start, since an order by the latest step would never hold still.
  const steady = sessions.toSorted((a, b) => b.createdAt - a.createdAt);
  const groups: [string, Session[]][] = [
    ["Needs you", steady.filter(({ state }) => state === "needs_approval")],
    ["Running", steady.filter((each) => !each.parentId && isBusy(each) && each.state !== "needs_approval")],
    ["Recent", sessions.filter((each) => !each.parentId && !isBusy(each))],
  ];
  return groups.filter(([, members]) => members.length > 0);
}
