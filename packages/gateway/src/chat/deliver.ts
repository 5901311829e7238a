import { randomBytes } from "node:crypto";
import type { Failure } from "../client.ts";
import { type Exchange, GiveUp, reportReply } from "../exchange.ts";
import { chatTokens } from "../usage.ts";
import type { Output, OutputCall } from "./outputs/output.ts";
import type { Result } from "./recovery.ts";
import type { ChatRequest } from "./requests/chat-request.ts";

/** Ends the client's reply, after the reports on it. Its usage is the last request's, which is what fills the window. */
export function deliver(exchange: Exchange, request: ChatRequest, output: Output, result: Result): void {
  const { draft, reply, failure } = result;
  if (failure) return output.end({ calls: [], finishReason: giveUp(exchange, failure), usage: draft.tokens });

  const calls = identifyCalls(request, result);
  for (const { kind, message, callIndex = -1 } of reply.repairs) {
    exchange.report({ type: "repair", kind, message, callId: calls[callIndex]?.id });
  }
  const made = calls.map((call) => call.function.name + call.function.arguments);
  reportReply(exchange, draft.finishReason ?? "stop", made, chatTokens(draft.tokens));
  output.end({ calls, finishReason: calls.length > 0 ? "tool_calls" : "stop", usage: draft.tokens });
}

/** Returns the finish reason that an unmendable reply ends with, or throws where it must be an error. */
function giveUp(exchange: Exchange, failure: Failure): "stop" | "length" {
  const { client, aside, conversation } = exchange;
  if (client.supervised ? aside : failure.reason !== "length") throw new GiveUp(failure);
  conversation.replied([], 0);
  exchange.report({ type: "gave_up", aside, ...failure });
  return client.supervised ? "stop" : "length";
}

/** Keeps the server's ids, unless the history has them already: some servers start at `call_0` in every reply. */
function identifyCalls({ messages }: ChatRequest, { draft, reply }: Result): OutputCall[] {
  if (reply.calls.length === 0) return [];
  const used = new Set(messages.flatMap((message) => message.tool_calls ?? []).map(({ id }) => id));
  return reply.calls.map(({ id, name, arguments: input }) => ({
    ...draft.callExtras.get(id),
    id: id && !used.has(id) ? id : newCallId(),
    type: "function",
    function: { name, arguments: JSON.stringify(input) },
  }));
}

/** Nine letters and digits, the one form that every chat template takes. */
function newCallId(): string {
  return randomBytes(5).toString("hex").slice(1);
}
