import { type EventOf, nominalWindow } from "@aos/protocol/browser";
import type { ReactNode } from "react";
import { compact } from "../format.ts";

const NEARLY_FULL_PERCENT = 80;

/** How full the context window was at the latest request. */
export function ContextMeter({ usage }: { usage: EventOf<"usage"> }): ReactNode {
  const used = usage.inputTokens + usage.outputTokens;
  if (!usage.contextWindow) return <span className="context-meter">{compact(used)} tokens in context</span>;
  const percent = Math.min(100, Math.round((100 * used) / usage.contextWindow));
  const amounts = `${compact(used)} of ${compact(nominalWindow(usage.contextWindow))} tokens`;
  return (
    <span
      className="context-meter"
      role="meter"
      aria-label="Context window"
      aria-valuenow={percent}
      aria-valuetext={amounts}
      title={`Context window: ${amounts}`}
      data-tone={percent >= NEARLY_FULL_PERCENT ? "warning" : "info"}
    >
      <svg viewBox="0 0 16 16" aria-hidden>
        <circle cx="8" cy="8" r="6" />
        <circle cx="8" cy="8" r="6" pathLength="100" strokeDasharray={`${percent} 100`} />
      </svg>
      <span>
        {percent}%<span className="wide-only"> of context</span>
      </span>
    </span>
  );
}
