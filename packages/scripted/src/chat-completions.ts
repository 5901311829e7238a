import { randomUUID } from "node:crypto";
import type { ServerResponse } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { type ChatRequest, DEFAULT_USAGE, pieces, type ScriptedReply } from "./reply.ts";

export function sendJson(response: ServerResponse, status: number, body: unknown, headers = {}): void {
  response.writeHead(status, { "content-type": "application/json", ...headers });
  response.end(typeof body === "string" ? body : JSON.stringify(body));
}

/** Plays a reply in the form of OpenAI's chat completions. */
export async function sendChatReply(
  response: ServerResponse,
  request: ChatRequest,
  reply: ScriptedReply,
): Promise<void> {
  const calls = (reply.calls ?? []).map(({ name, arguments: input }, index) => ({
    index,
    id: `call_${randomUUID().slice(0, 8)}`,
    type: "function",
    function: { name, arguments: typeof input === "string" ? input : JSON.stringify(input) },
  }));
  const finish_reason = reply.finish ?? (calls.length > 0 ? "tool_calls" : "stop");
  const { usage: tokens = DEFAULT_USAGE } = reply;
  const usage = tokens && {
    prompt_tokens: tokens.input,
    completion_tokens: tokens.output,
    total_tokens: tokens.input + tokens.output,
  };
  const identity = { id: "scripted", created: 0, model: request.model };

  if (!request.stream) {
    const message = { role: "assistant", content: reply.text ?? "", tool_calls: calls.length > 0 ? calls : undefined };
    const choices = [{ index: 0, message, finish_reason }];
    return sendJson(response, 200, { ...identity, object: "chat.completion", choices, usage });
  }

  const chunk = (fields: object): string =>
    `data: ${JSON.stringify({ ...identity, object: "chat.completion.chunk", ...fields })}\n\n`;
  const delta = (fields: object): string => chunk({ choices: [{ index: 0, delta: fields, finish_reason: null }] });
  response.writeHead(200, { "content-type": "text/event-stream" });
  for (const fields of [
    { role: "assistant" },
    ...pieces(reply.reasoning).map((piece) => ({ reasoning_content: piece })),
    ...pieces(reply.text).map((piece) => ({ content: piece })),
    ...calls.map((call) => ({ tool_calls: [call] })),
  ]) {
    if (response.destroyed) return;
    response.write(delta(fields));
    if (reply.pauseMs) await sleep(reply.pauseMs);
  }
  if (reply.cut === "reset") response.write("\n", () => response.destroy());
  if (reply.cut === "close") response.end();
  if (reply.cut) return;
  response.write(chunk({ choices: [{ index: 0, delta: {}, finish_reason }] }));
  if (usage) response.write(chunk({ choices: [], usage }));
  response.end("data: [DONE]\n\n");
}
