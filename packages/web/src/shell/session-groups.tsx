import { isBusy, needsUser, type Session } from "@aos/protocol/browser";
import { keepPreviousData } from "@tanstack/react-query";
import { type ReactNode, use, useState } from "react";
import { useOperation } from "../api/queries.ts";
import { SessionListContext } from "../api/sessions.ts";
import { Button } from "../ui/controls.tsx";
import { Failure, Skeleton } from "../ui/states.tsx";
import { useNow } from "../ui/use-now.ts";
import { SessionLink } from "./session-link.tsx";

const MOST_FOUND = 50;
const SEARCH_AGAIN_MS = 3000;

export function SessionGroups(): ReactNode {
  const list = use(SessionListContext);
  const [typed, setTyped] = useState("");
  const { sessions, showMore } = list;
  if (!sessions) return list.error ? <Failure of={[list]} /> : <Skeleton />;
  if (sessions.length === 0) return <p className="rail-note">Your sessions will appear here, each with its state.</p>;

  const search = typed.trim();
  // By their start, since an order by the latest step would never hold still.
  const steady = sessions.toSorted((a, b) => b.createdAt - a.createdAt);
  // An attached analyst is reached through its coder, and is listed only while it waits for the user itself.
  const isListed = (session: Session): boolean => !session.parentId && !needsUser(session);
  return (
    <>
      <input
        className="input"
        type="search"
        aria-label="Search sessions"
        placeholder="Search sessions"
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
      <div className="rail-scroll">
        <Group heading="Needs you" sessions={steady.filter(needsUser)} />
        {search ? (
          <Found search={search} />
        ) : (
          <>
            <Group heading="Running" sessions={steady.filter((each) => isListed(each) && isBusy(each))} />
            <Group heading="Recent" sessions={sessions.filter((each) => isListed(each) && !isBusy(each))} />
            {showMore && (
              <Button look="quiet" onClick={showMore}>
                Show older sessions
              </Button>
            )}
          </>
        )}
      </div>
    </>
  );
}

function Found({ search }: { search: string }): ReactNode {
  const found = useOperation(
    "sessions.list",
    { search, limit: MOST_FOUND },
    { placeholderData: keepPreviousData, refetchInterval: SEARCH_AGAIN_MS },
  );
  const sessions = found.data?.sessions;
  if (!sessions) return <Failure of={[found]} />;
  return (
    <>
      <Group heading="Found" sessions={sessions} />
      <p className="rail-note" role="status">
        {sessions.length === 0 && "No session has all those words."}
        {sessions.length === MOST_FOUND && `These are the newest ${MOST_FOUND}. Add a word to find others.`}
      </p>
    </>
  );
}

function Group({ heading, sessions }: { heading: string; sessions: Session[] }): ReactNode {
  const now = useNow(30_000);
  if (sessions.length === 0) return null;
  return (
    <div role="group" aria-label={heading}>
      <h2>{heading}</h2>
      <ul>
        {sessions.map((session) => (
          <li key={session.sessionId}>
            <SessionLink session={session} now={now} />
          </li>
        ))}
      </ul>
    </div>
  );
}
