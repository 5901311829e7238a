import { isBusy, needsUser, type Session } from "@aos/protocol/browser";
import { ArrowDown, MessageSquare } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { counted } from "../format.ts";
import { promptOf } from "../timeline/thread.ts";
import type { Snapshot } from "../timeline/timeline.ts";
import { Button } from "../ui/controls.tsx";
import { Empty, Skeleton } from "../ui/states.tsx";
import { ActivityLine } from "./activity-line.tsx";
import { ItemView } from "./items/item-view.tsx";
import { Prompt } from "./items/prompt.tsx";
import { useApprovalFocus } from "./use-approval-focus.ts";
import { useTail } from "./use-tail.ts";

interface TranscriptProps {
  session: Session;
  snapshot: Snapshot;
  /** How many messages were sent from this page. Each brings the reader back to the end. */
  sent: number;
}

export function Transcript({ session, snapshot, sent }: TranscriptProps): ReactNode {
  // History comes in pages, and the earlier ones would only flash past.
  const [seqAtOpening] = useState(session.lastSeq);
  if (snapshot.lastSeq < seqAtOpening) {
    return (
      <div className="transcript">
        <div className="thread">
          <Skeleton />
        </div>
      </div>
    );
  }
  if (snapshot.items.length === 0 && !isBusy(session)) {
    return (
      <Empty icon={MessageSquare} title="Nothing has been said yet">
        {session.parentId ? "This analyst starts reading when its coder stops." : "Send a message to begin."}
      </Empty>
    );
  }
  return <Tail session={session} snapshot={snapshot} sent={sent} />;
}

function Tail({ session, snapshot: { items, queued, activity }, sent }: TranscriptProps): ReactNode {
  const { scroller, start, isFollowing, onScroll, showEarlier, follow, stay } = useTail(items.length);
  useEffect(follow, [follow, sent]);
  useApprovalFocus(scroller, items);
  const lastEnding = isBusy(session) || session.queue ? undefined : items.findLast(({ kind }) => kind === "ending");
  return (
    <div className="transcript">
      <div
        ref={scroller}
        className="transcript-scroll"
        role="region"
        aria-label="Chat"
        tabIndex={0}
        onScroll={onScroll}
      >
        {/* What the reader unfolds must not be pushed up out of sight. */}
        <div
          className="thread"
          onClick={({ target }) => (target as Element).closest("[aria-expanded=false]") && stay()}
        >
          {start > 0 && (
            <Button look="quiet" onClick={showEarlier}>
              {counted(start, "earlier item")}
            </Button>
          )}
          {items.slice(start).map((item) => (
            <ItemView key={item.key} item={item} canRetry={item === lastEnding} />
          ))}
          {activity && <ActivityLine activity={activity} />}
          {queued.map((message) => (
            <Prompt key={message.seq} item={promptOf(message, "Queued")} />
          ))}
        </div>
      </div>
      {!isFollowing && (
        <Button className="button to-latest" icon={ArrowDown} onClick={follow}>
          {needsUser(session) ? "Needs approval" : "Latest"}
        </Button>
      )}
    </div>
  );
}
