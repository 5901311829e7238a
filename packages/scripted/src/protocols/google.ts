import { type ChatMessage, pieces } from "../reply.ts";
import { dataEvent, type FullReply, type Protocol, textOf } from "./protocol.ts";

interface Content {
  role?: string;
  parts: {
    text?: string;
    thought?: boolean;
    functionCall?: { name: string; args: object };
    functionResponse?: { name: string; response: object };
  }[];
}

interface GoogleRequest {
  systemInstruction?: Content;
  contents: Content[];
  tools?: {
    functionDeclarations: { name: string; description?: string; parameters?: object; parametersJsonSchema?: object }[];
  }[];
}

const PATH = /\/v1(?:beta)?\/models\/(.+):(streamG|g)enerateContent$/;
const FINISH_REASONS: Record<string, string> = { stop: "STOP", tool_calls: "STOP", length: "MAX_TOKENS" };

export const google: Protocol<GoogleRequest> = {
  path: PATH,

  read({ systemInstruction, contents, tools, ...rest }, path) {
    const [, model = "", method] = PATH.exec(path) ?? [];
    const system = systemInstruction ? [{ role: "system", content: textOf(systemInstruction.parts) }] : [];
    return {
      ...rest,
      model,
      stream: method === "streamG",
      messages: [...system, ...contents.flatMap(readContent)],
      tools: tools
        ?.flatMap((tool) => tool.functionDeclarations)
        .map(({ name, description, parameters, parametersJsonSchema }) => ({
          function: { name, description, parameters: parameters ?? parametersJsonSchema },
        })),
    };
  },

  stream: (reply) => ({
    content: partsOf(reply).map((part) =>
      dataEvent({ candidates: [{ index: 0, content: { role: "model", parts: [part] } }] }),
    ),
    closing: [dataEvent(finished(reply, [{ text: "" }]))],
  }),

  whole: (reply) => finished(reply, partsOf(reply)),
};

function partsOf({ reasoning, text, calls }: FullReply): object[] {
  return [
    ...pieces(reasoning).map((piece) => ({ text: piece, thought: true })),
    ...pieces(text).map((piece) => ({ text: piece })),
    ...calls.map(({ name, json }) => ({ functionCall: { name, args: JSON.parse(json) as unknown } })),
  ];
}

function finished({ finish, usage }: FullReply, parts: object[]): object {
  return {
    candidates: [{ index: 0, content: { role: "model", parts }, finishReason: FINISH_REASONS[finish] ?? finish }],
    ...(usage && {
      usageMetadata: {
        promptTokenCount: usage.input,
        candidatesTokenCount: usage.output,
        totalTokenCount: usage.input + usage.output,
      },
    }),
  };
}

function readContent({ role, parts }: Content): ChatMessage[] {
  const results = parts.flatMap(({ functionResponse: result }) =>
    result ? [{ role: "tool", tool_call_id: result.name, content: JSON.stringify(result.response) }] : [],
  );
  const calls = parts.flatMap(({ functionCall: call }) =>
    call ? [{ id: call.name, function: { name: call.name, arguments: JSON.stringify(call.args) } }] : [],
  );
  return results.length > 0
    ? results
    : [
        {
          role: role === "model" ? "assistant" : "user",
          content: textOf(parts.filter(({ thought }) => !thought)),
          tool_calls: calls,
        },
      ];
}
