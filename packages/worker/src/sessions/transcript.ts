import { describeAttempt, restorationLabel, type SessionEvent, shorten, STATE_LABELS } from "@aos/protocol";
import type { Bounds } from "../approvals/policy.ts";
import { withoutPrivateResults } from "../approvals/private-results.ts";

const OUTPUT_CHARACTERS = 1500;

/** A session as plain text for a model to read. If it is too long, the task at its start and its end are kept. */
export function renderTranscript(events: Iterable<SessionEvent>, maxCharacters: number, bounds?: Bounds): string {
  let transcript = "";
  let speaking = false;
  for (const event of withoutPrivateResults(events, bounds)) {
    if (event.type === "text") {
      if (event.parentCallId) continue;
      transcript += speaking ? event.text : `\n[assistant] ${event.text}`;
      speaking = true;
      continue;
    }
    const line = lineFor(event);
    if (line === undefined) continue;
    transcript += `\n${event.parentCallId ? "[member] " : ""}${line}`;
    speaking = false;
  }
  return shorten(transcript.trim(), maxCharacters);
}

function lineFor(event: SessionEvent): string | undefined {
  switch (event.type) {
    case "turn.started":
      return `[user] ${event.prompt}`;
    case "attempt.started":
      return `[aos] ${describeAttempt(event)}`;
    case "message":
      return `[${event.from}] ${event.text}`;
    case "tool.started":
      return `[tool] ${event.title}`;
    case "tool.finished":
      return `[${event.ok ? "result" : "failed"}] ${shorten(event.diff ?? event.output, OUTPUT_CHARACTERS)}`;
    case "restored":
      return `[aos] ${restorationLabel(event)}`;
    case "check":
      return `[check ${event.ok ? "passed" : "failed"}] ${event.command}`;
    case "verdict":
      return `[analyst] ${event.verdict}: ${[...event.reasons, ...event.missing].join(" ")}`;
    case "turn.ended":
    case "member.ended":
      return `[${STATE_LABELS[event.outcome]}] ${event.notice ?? ""}`;
    default:
      return undefined;
  }
}
