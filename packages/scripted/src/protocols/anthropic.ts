import { type ChatMessage, pieces } from "../reply.ts";
import { type FullReply, namedEvent, type Protocol, textOf } from "./protocol.ts";

type MessageContent = string | Block[];
type Block = {
  type: string;
  text?: string;
  id?: string;
  name?: string;
  input?: object;
  tool_use_id?: string;
  content?: MessageContent;
};

interface AnthropicRequest {
  model: string;
  system?: MessageContent;
  messages: { role: string; content: MessageContent }[];
  tools?: { name: string; description?: string; input_schema: object }[];
}

const STOP_REASONS: Record<string, string> = { stop: "end_turn", tool_calls: "tool_use", length: "max_tokens" };

export const anthropic: Protocol<AnthropicRequest> = {
  path: /\/v1\/messages$/,

  read: (request) => ({
    ...request,
    messages: [
      ...(request.system ? [{ role: "system", content: textOf(request.system) }] : []),
      ...request.messages.flatMap(readMessage),
    ],
    tools: request.tools?.map(({ name, description, input_schema }) => ({
      function: { name, description, parameters: input_schema },
    })),
  }),

  stream(reply) {
    const { reasoning, text, calls, usage } = reply;
    const blocks = [
      {
        start: { type: "thinking", thinking: "" },
        deltas: pieces(reasoning).map((thinking) => ({ type: "thinking_delta", thinking })),
      },
      { start: { type: "text", text: "" }, deltas: pieces(text).map((piece) => ({ type: "text_delta", text: piece })) },
      ...calls.map(({ id, name, json }) => ({
        start: { type: "tool_use", id, name, input: {} },
        deltas: [{ type: "input_json_delta", partial_json: json }],
      })),
    ].filter(({ deltas }) => deltas.length > 0);
    const message = { ...identity(reply), content: [], usage: { input_tokens: usage?.input ?? 0, output_tokens: 0 } };
    return {
      content: [
        namedEvent("message_start", { message }),
        ...blocks.flatMap(({ start, deltas }, index) => [
          namedEvent("content_block_start", { index, content_block: start }),
          ...deltas.map((delta) => namedEvent("content_block_delta", { index, delta })),
          namedEvent("content_block_stop", { index }),
        ]),
      ],
      closing: [
        namedEvent("message_delta", {
          delta: { stop_reason: stopReason(reply) },
          usage: { output_tokens: usage?.output ?? 0 },
        }),
        namedEvent("message_stop"),
      ],
    };
  },

  whole: (reply) => ({
    ...identity(reply),
    content: [
      ...(reply.text ? [{ type: "text", text: reply.text }] : []),
      ...reply.calls.map(({ id, name, json }) => ({ type: "tool_use", id, name, input: JSON.parse(json) as unknown })),
    ],
    stop_reason: stopReason(reply),
    usage: { input_tokens: reply.usage?.input ?? 0, output_tokens: reply.usage?.output ?? 0 },
  }),
};

function identity({ model }: FullReply): object {
  return { id: "msg_scripted", type: "message", role: "assistant", model };
}

function stopReason({ finish }: FullReply): string {
  return STOP_REASONS[finish] ?? finish;
}

function readMessage({ role, content }: AnthropicRequest["messages"][number]): ChatMessage[] {
  const blocks = typeof content === "string" ? [] : content;
  const results = blocks
    .filter(({ type }) => type === "tool_result")
    .map((block) => ({ role: "tool", tool_call_id: block.tool_use_id, content: textOf(block.content) }));
  const calls = blocks
    .filter(({ type }) => type === "tool_use")
    .map(({ id = "", name = "", input }) => ({ id, function: { name, arguments: JSON.stringify(input) } }));
  const text = textOf(content);
  return results.length > 0 && !text ? results : [...results, { role, content: text, tool_calls: calls }];
}
