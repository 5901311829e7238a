import { lacksKey, type Session } from "@aos/protocol/browser";
import { KeyRound } from "lucide-react";
import type { ReactNode } from "react";
import { shownState, titleOf } from "../api/sessions.ts";
import { age, folderName, inWords } from "../format.ts";
import { nextModel, useModels } from "../models/catalog.ts";
import { NavLink } from "../ui/nav-link.tsx";
import { StateMark } from "../ui/state-mark.tsx";

export function SessionLink({ session, now }: { session: Session; now: number }): ReactNode {
  const { data: ownCatalog } = useModels({ role: session.role === "analyst" ? "analyst" : "coder" });
  const catalog = session.machine || session.queue ? undefined : ownCatalog;
  const obstacle = nextModel(catalog, session.pinnedModel, session.model).model?.obstacle;
  return (
    <NavLink className="session-link" href={`/sessions/${session.sessionId}`}>
      <span className="session-link-line">
        <span className="clip">{titleOf(session)}</span>
        <time dateTime={new Date(session.updatedAt).toISOString()}>{age(session.updatedAt, now)}</time>
      </span>
      <span className="session-link-line">
        <StateMark state={shownState(session)} />
        <span className="clip">
          {session.machine && `${session.machine}: `}
          {folderName(session.project)}
        </span>
        {obstacle && lacksKey(obstacle) && (
          <span className="badge" data-tone="warning" title={obstacle.message}>
            <KeyRound /> {inWords(obstacle.label)}
          </span>
        )}
      </span>
    </NavLink>
  );
}
