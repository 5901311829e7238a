import type { AgentContext, SessionUpdate } from "@agentclientprotocol/sdk";

/** Where an editor shows one session. */
export interface View {
  peer: AgentContext;
  sessionId: string;
  /** Whether it has a place for notices, apart from the conversation. */
  showsNotices: boolean;
}

/** An editor that has hung up misses nothing, so that is no failure. */
export async function show({ peer, sessionId }: View, ...updates: SessionUpdate[]): Promise<void> {
  for (const update of updates) await peer.notify("session/update", { sessionId, update }).catch(() => {});
}

export function said(text: string): SessionUpdate {
  return { sessionUpdate: "agent_message_chunk", content: { type: "text", text } };
}
