import { type SessionState, STATE_LABELS } from "@aos/protocol/browser";
import { Circle, CircleAlert, CircleCheck, CircleDashed, CircleStop, Hand, LoaderCircle } from "lucide-react";
import type { ReactNode } from "react";

/** Each state has a shape of its own, so that none is told by colour alone. */
const MARKS = {
  idle: [Circle, "plain"],
  queued: [CircleDashed, "plain"],
  working: [LoaderCircle, "info"],
  needs_approval: [Hand, "warning"],
  done: [CircleCheck, "good"],
  ended_early: [CircleAlert, "bad"],
  stopped: [CircleStop, "plain"],
} as const;

export function StateMark({ state, label = STATE_LABELS[state] }: { state: SessionState; label?: string }): ReactNode {
  const [Icon, tone] = MARKS[state];
  return (
    <span className="state-mark" data-tone={tone}>
      <Icon className={state === "working" ? "spin" : undefined} />
      {label}
    </span>
  );
}
