import { type ChatRequest, pieces } from "../reply.ts";
import type { FullReply, Protocol } from "./protocol.ts";

interface OllamaRequest extends Pick<ChatRequest, "model" | "stream" | "tools"> {
  messages: {
    role: string;
    content: string;
    tool_calls?: { id?: string; function: { name: string; arguments: object } }[];
  }[];
}

export const ollama: Protocol<OllamaRequest> = {
  path: /^\/api\/chat$/,
  contentType: "application/x-ndjson",

  read: (request) => ({
    stream: true,
    ...request,
    messages: request.messages.map((message) => ({
      ...message,
      tool_calls: message.tool_calls?.map(({ id = "", function: call }) => ({
        id,
        function: { name: call.name, arguments: JSON.stringify(call.arguments) },
      })),
    })),
  }),

  stream(reply) {
    const line = (part: object): string => `${JSON.stringify(part)}\n`;
    const messages = [
      ...pieces(reply.reasoning).map((thinking) => ({ thinking })),
      ...pieces(reply.text).map((content) => ({ content })),
      ...callsOf(reply).map((call) => ({ tool_calls: [call] })),
    ];
    return {
      content: messages.map((message) => line({ ...part(reply, message), done: false })),
      closing: [line(finished(reply, {}))],
    };
  },

  whole: (reply) => finished(reply, { content: reply.text, tool_calls: callsOf(reply) }),
};

function part({ model }: FullReply, message: object): object {
  return { model, message: { role: "assistant", content: "", ...message } };
}

function callsOf({ calls }: FullReply): object[] {
  return calls.map(({ id, name, json }) => ({ id, function: { name, arguments: JSON.parse(json) as unknown } }));
}

function finished(reply: FullReply, message: object): object {
  const { finish, usage } = reply;
  const done_reason = finish === "tool_calls" ? "stop" : finish;
  return {
    ...part(reply, message),
    done: true,
    done_reason,
    prompt_eval_count: usage?.input,
    eval_count: usage?.output,
  };
}
