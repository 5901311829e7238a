import { type Session, type SessionState, STATE_LABELS } from "@aos/protocol/browser";
import { Bell } from "lucide-react";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { useLocation } from "wouter";
import { shownState } from "../api/sessions.ts";
import { IconButton } from "../ui/controls.tsx";

const NEWS = new Set<SessionState>(["needs_approval", "done", "ended_early"]);

/** While the page is in the background, tells of each session that ends or needs approval. Shows only until allowed. */
export function Notifications({ sessions }: { sessions: Session[] | undefined }): ReactNode {
  // Browsers on phones have no such API outside an installed app.
  const [permission, setPermission] = useState(globalThis.Notification?.permission);
  const [, navigate] = useLocation();
  const known = useRef<Set<string>>(undefined);

  useEffect(() => {
    if (!sessions) return;
    const before = known.current;
    known.current = new Set(sessions.map(stageOf));
    if (!before || permission !== "granted" || document.hasFocus()) return;
    for (const session of sessions) {
      const { sessionId, title, parentId } = session;
      const state = shownState(session);
      if (parentId || !NEWS.has(state) || before.has(stageOf(session))) continue;
      new Notification(STATE_LABELS[state], { body: title, tag: stageOf(session) }).addEventListener("click", () => {
        window.focus();
        navigate(`/sessions/${sessionId}`);
      });
    }
  }, [sessions, permission, navigate]);

  if (permission !== "default") return null;
  const ask = (): void => void Notification.requestPermission().then(setPermission);
  return <IconButton icon={Bell} label="Notify me when a task ends or needs approval" onClick={ask} />;
}

function stageOf({ sessionId, turnSeq, state, approvals }: Session): string {
  return [sessionId, turnSeq, state, approvals[0]?.approvalId].join();
}
