import type { AgentSession } from "@earendil-works/pi-coding-agent";

type UserMessage = Extract<AgentSession["messages"][number], { role: "user" }>;

/** The messages that Pi has queued, and not yet put into its history. */
const unread = new WeakMap<AgentSession, Set<UserMessage>>();

/** Queues the text as it is: `session.steer` would take a leading "/" for a command, and may finish after the run. */
export function steer(session: AgentSession | undefined, text: string): boolean {
  if (!session?.isStreaming) return false;
  const message: UserMessage = { role: "user", content: [{ type: "text", text }], timestamp: Date.now() };
  unreadIn(session).add(message);
  session.agent.steer(message);
  return true;
}

/** A run that ends early drops its queue. The user was told that those messages are sent, so the next run must see them. */
export function keepUnread(session: AgentSession): void {
  const messages = unread.get(session);
  if (!messages?.size) return;
  for (const message of messages) session.sessionManager.appendMessage(message);
  messages.clear();
  session.refreshContext();
}

function unreadIn(session: AgentSession): Set<UserMessage> {
  const known = unread.get(session);
  if (known) return known;
  const messages = new Set<UserMessage>();
  unread.set(session, messages);
  session.subscribe((event) => {
    if (event.type === "message_end" && event.message.role === "user") messages.delete(event.message);
  });
  return messages;
}
