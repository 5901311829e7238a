import { Refusal, type Session } from "@aos/protocol/browser";
import { SearchX } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link, Redirect } from "wouter";
import { useOperation } from "../api/queries.ts";
import { useTimeline } from "../timeline/use-timeline.ts";
import { Callout, Empty, Failure, Loaded } from "../ui/states.tsx";
import { Composer } from "./composer.tsx";
import { SessionHeader } from "./session-header.tsx";
import { Transcript } from "./transcript.tsx";
import { TrustCallout } from "./trust-callout.tsx";

export function SessionPage({ sessionId }: { sessionId: string }): ReactNode {
  const session = useOperation("sessions.get", { sessionId });
  const history = useTimeline(sessionId);
  const [sent, setSent] = useState(0);
  if ([session, history].some(({ error }) => error instanceof Refusal && error.kind === "not_found")) {
    return (
      <Empty icon={SearchX} title="There is no such session" level="h1">
        It may have been deleted. <Link href="/">Start a new one</Link>.
      </Empty>
    );
  }
  const chat = (found: Session): ReactNode =>
    // The worker also knows a session by the start of its id, but the page follows it by the whole.
    found.sessionId === sessionId ? (
      <div className="chat">
        <SessionHeader session={found} />
        <Transcript session={found} snapshot={history.snapshot} sent={sent} />
        <div className="chat-foot">
          {history.interruption && <Callout tone="warning">{`${history.interruption} Reconnecting…`}</Callout>}
          <Failure of={[history]} />
          <TrustCallout session={found} />
          <Composer session={found} usage={history.snapshot.usage} onSend={() => setSent(sent + 1)} />
        </div>
      </div>
    ) : (
      <Redirect to={`/sessions/${found.sessionId}`} replace />
    );
  return <Loaded query={session}>{chat}</Loaded>;
}
