import { activityLine, type EventOf } from "@aos/protocol/browser";
import type { ReactNode } from "react";
import { useNow } from "../ui/use-now.ts";

export function ActivityLine({ activity }: { activity: EventOf<"activity"> }): ReactNode {
  const now = useNow(250);
  return (
    <p className="activity" role="timer">
      {activityLine(activity, Math.max(now, activity.at))}
    </p>
  );
}
