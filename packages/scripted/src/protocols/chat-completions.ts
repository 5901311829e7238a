import { type ChatRequest, pieces } from "../reply.ts";
import { dataEvent, type FullReply, type Protocol } from "./protocol.ts";

export const chatCompletions: Protocol<ChatRequest> = {
  path: /\/v1\/chat\/completions$/,
  read: (request) => request,

  stream(reply) {
    const chunk = (fields: object): string => dataEvent({ ...identity(reply, "chat.completion.chunk"), ...fields });
    const choice = (delta: object, finish_reason: string | null = null): string =>
      chunk({ choices: [{ index: 0, delta, finish_reason }] });
    const usage = usageOf(reply);
    const ending = reply.usageWithFinish
      ? [chunk({ choices: [{ index: 0, delta: {}, finish_reason: reply.finish }], usage })]
      : [choice({}, reply.finish), usage ? chunk({ choices: [], usage }) : ""];
    return {
      content: [
        choice({ role: "assistant" }),
        ...pieces(reply.reasoning).map((piece) => choice({ reasoning_content: piece })),
        ...pieces(reply.text).map((piece) => choice({ content: piece })),
        ...callsOf(reply).map((call) => choice({ tool_calls: [call] })),
      ],
      closing: [...ending, "data: [DONE]\n\n"],
    };
  },

  whole(reply) {
    const message = {
      role: "assistant",
      content: reply.text,
      tool_calls: reply.calls.length > 0 ? callsOf(reply) : undefined,
    };
    return {
      ...identity(reply, "chat.completion"),
      choices: [{ index: 0, message, finish_reason: reply.finish }],
      usage: usageOf(reply),
    };
  },
};

function identity({ model }: FullReply, object: string): object {
  return { id: "scripted", created: 0, model, object };
}

function callsOf({ calls }: FullReply): object[] {
  return calls.map(({ id, name, json }, index) => ({
    index,
    id,
    type: "function",
    function: { name, arguments: json },
  }));
}

function usageOf({ usage }: FullReply): object | null {
  return (
    usage && { prompt_tokens: usage.input, completion_tokens: usage.output, total_tokens: usage.input + usage.output }
  );
}
