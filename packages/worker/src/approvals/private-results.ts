import type { EventOf, SessionEvent } from "@aos/protocol";
import { realTarget } from "@aos/workspace";
import { mayHoldSecrets } from "./guarded-files.ts";
import { type Bounds, isPrivate } from "./policy.ts";

const BETWEEN_WORDS = /[\s"';|&<>()=]+/;

/**
 * The user let one model see a private file, and whoever reads the session may be another. Without `bounds`, as for
 * another machine's session, such a file is told by its name alone.
 */
export function* withoutPrivateResults(events: Iterable<SessionEvent>, bounds?: Bounds): Generator<SessionEvent> {
  const privateCalls = new Set<string>();
  for (const event of events) {
    if (event.type === "tool.started" && touchesPrivateFile(event, bounds)) privateCalls.add(event.callId);
    const isHidden = event.type === "tool.finished" && privateCalls.delete(event.callId);
    yield isHidden ? { ...event, output: "Left out, as the file may hold keys.", diff: undefined } : event;
  }
}

function touchesPrivateFile(
  { reads, searches, edits = [], command = "" }: EventOf<"tool.started">,
  bounds?: Bounds,
): boolean {
  const paths = [reads, searches, ...edits].filter((path) => path !== undefined);
  const words = command.split(BETWEEN_WORDS).filter((word) => word !== "process.env");
  if ([...paths, ...words].some(mayHoldSecrets)) return true;
  return bounds !== undefined && paths.some((path) => isPrivate(path, realTarget(path), bounds));
}
