import type { AgentSession } from "@earendil-works/pi-coding-agent";

/** Queues the text as it is: `session.steer` would take a leading "/" for a command, and may finish after the run. */
export function steer(session: AgentSession | undefined, text: string): boolean {
  if (!session?.isStreaming) return false;
  session.agent.steer({ role: "user", content: [{ type: "text", text }], timestamp: Date.now() });
  return true;
}
