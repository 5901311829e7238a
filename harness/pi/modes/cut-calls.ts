import type { AgentSession } from "@earendil-works/pi-coding-agent";

const CUT_OFF =
  "The agent died before this call had a result. It may have run, or run in part, so check before you repeat it.";

/** Pi would tell the model only "No result provided", which reads as if the call had never run. */
export function answerCutCalls(session: AgentSession): void {
  const latest = session.messages.findLastIndex(({ role }) => role !== "toolResult");
  const [reply, ...results] = session.messages.slice(latest);
  if (reply?.role !== "assistant" || reply.stopReason !== "toolUse") return;
  const answered = new Set(results.map((result) => result.role === "toolResult" && result.toolCallId));
  for (const block of reply.content) {
    if (block.type !== "toolCall" || answered.has(block.id)) continue;
    session.sessionManager.appendMessage({
      role: "toolResult",
      toolCallId: block.id,
      toolName: block.name,
      content: [{ type: "text", text: CUT_OFF }],
      isError: true,
      timestamp: Date.now(),
    });
  }
  session.refreshContext();
}
