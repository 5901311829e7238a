import type { OpenCodeEvent } from "@aos/protocol";

const PASSED_ON = new Set<string>([
  "session.created",
  "session.status",
  "session.error",
  "message.updated",
  "message.part.updated",
  "message.part.delta",
  "permission.asked",
  "permission.replied",
  "question.rejected",
] satisfies OpenCodeEvent["type"][]);

/** A running command's part is sent again with each piece of its output, and a finished call has had its hook. */
export function concernsDriver(event: OpenCodeEvent): boolean {
  if (event.type !== "message.part.updated") return PASSED_ON.has(event.type);
  const status = event.properties.part.state?.status;
  return status !== "running" && status !== "completed";
}
